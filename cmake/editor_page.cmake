# Writes the editor's PAGE into the build folder, with the size that its progress bar counts up to.
file(SIZE web-editor/editor.wasm bytes)
file(READ ${PAGE} page)
string(REPLACE "{{bytes}}" ${bytes} page "${page}")
file(WRITE web-editor/index.html "${page}")
