// Runs in the page before the product. WebDriver shows neither the console nor downloads, so this notes them.
function noteFault(fault) {
  // It has to outlast a reload.
  sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`;
}

for (const level of ["error", "warn"]) console[level] = (...parts) => noteFault(parts.join(" "));
addEventListener("error", ({ message, target }) => noteFault(message ?? `${target.outerHTML} did not load`), true);
addEventListener("unhandledrejection", ({ reason }) => noteFault(reason));
addEventListener("lot-error", ({ detail }) => noteFault(detail));

const { click } = HTMLAnchorElement.prototype;
HTMLAnchorElement.prototype.click = function () {
  if (this.download) window.lastDownload = { name: this.download, url: this.href };
  click.call(this);
};
