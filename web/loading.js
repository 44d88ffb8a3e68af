// The screen that a game's page and the editor's show until they run, and again if they fail. It is no module, since a
// browser loads none from a file, and then this is what says why nothing happens.
"use strict";

window.loading = {
  element: document.getElementById("loading"),

  say(text) {
    this.element.hidden = false;
    this.element.querySelector("progress").hidden = true;
    this.element.querySelector("p").textContent = text;
  },

  /** The page knows the sizes, since a host that compresses does not say them. */
  async download(name) {
    const response = await fetch(name);
    if (!response.ok) {
      throw new Error(`${name} could not be loaded (${response.status}).`);
    }
    const reader = response.body.getReader();
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      this.element.querySelector("progress").value += next.value.length;
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  },

  /** Shows the reason if `start` fails, and else gets out of the way. */
  async until(start) {
    try {
      await start();
      this.element.hidden = true;
    } catch (error) {
      this.say(error.message);
    }
  },
};

if (location.protocol === "file:") {
  loading.say("A browser runs this only from a web server. Upload the folder, or run in it: python3 -m http.server");
  loading.until = () => {};
}
