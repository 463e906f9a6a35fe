// The page's tests: `make test-web` runs them.
import "./running.mjs";
import "./editing.mjs";
import "./picture.mjs";
import "./keeping.mjs";
import "./lessons.mjs";
import "./everyone.mjs";
import "./programs.mjs";
