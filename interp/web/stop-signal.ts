// How a worker that is deep in one long word, and so reads no messages, learns that Stop was pressed.
//
// It can share no memory with a page that comes from a disk or a static host. But it can try to read a
// blob's URL, which fails once the URL's maker has revoked it. On a web site, the maker is the page.
// No worker may read the URLs of a page from a disk, so there it is a helper that the worker starts.
// (WebKit allows only the first way.)

/** At each message, revokes one URL and makes the next. The helper gets this as text, so it stands alone. */
export function makeStopUrls(presses: MessagePort, send: (url: string) => void): void {
  let url = URL.createObjectURL(new Blob());
  send(url);
  presses.onmessage = () => {
    URL.revokeObjectURL(url);
    send(url = URL.createObjectURL(new Blob()));
  };
}

function canRead(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** The worker's end. */
export class StopSignal {
  /** One for each press of Stop, in order. */
  private readonly urls: string[] = [];
  private pressesObeyed = 0;
  private works = false; // a browser that refuses to read any blob must not seem to say Stop

  addUrl(url: string): void {
    this.urls.push(url);
    this.works ||= canRead(url);
  }

  startHelper(presses: MessagePort): void {
    const source = `onmessage = ({ data }) => (${makeStopUrls.toString()})(data, (url) => postMessage(url))`;
    const helper = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    helper.postMessage(presses, [presses]);
    helper.onmessage = ({ data: url }: MessageEvent<string>) => { this.addUrl(url); };
    helper.onerror = () => true; // Stop is only slower without it
  }

  get isRaised(): boolean {
    const url = this.urls[this.pressesObeyed];
    return this.works && url !== undefined && !canRead(url);
  }

  /** For when the page's own request to stop, which goes with each press, has been read. */
  lower(): void {
    this.pressesObeyed++;
  }
}
