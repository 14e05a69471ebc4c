// For the single file only: answers fetch() and import() from the files packed into the page.
{
  const packed = JSON.parse(document.getElementById("packed").textContent);
  document.getElementById("packed").remove();
  const nameOf = (url) => String(url.url ?? url).split("/").pop();
  const moduleAt = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

  async function unpack(url) {
    const text = atob(packed[nameOf(url)]);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    // Not through a Blob, which WebKit cannot read back on a file:// page.
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    const type = nameOf(url).endsWith(".wasm") ? "application/wasm" : "text/plain";
    return new Response(await new Response(stream).arrayBuffer(), { headers: { "Content-Type": type } });
  }

  // A blob has no neighbours, so each static import is pointed at the blob of its module.
  const modules = {};
  async function link(name) {
    let text = await (await unpack(name)).text();
    for (const [, path] of [...text.matchAll(/(?:from|import) ?"(\.\/[\w.-]+\.js)"/g)]) {
      text = text.replaceAll(`"${path}"`, `"${await addressOf(path)}"`);
    }
    return moduleAt(text);
  }
  const addressOf = (url) => (modules[nameOf(url)] ??= link(nameOf(url)));

  window.fetch = unpack;
  window.importPacked = async (url) => import(await addressOf(url));
  document.getElementById("downloads").dataset.start = moduleAt('await importPacked("start.js");');
}
