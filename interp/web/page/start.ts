// A worker cannot start while the page's own script is running. So that script waits until it has,
// and the two then get ready side by side.
import { connection } from "./connection";

void connection.started.then(() => import("./main"));
