// An agent with no model: what it does follows from the message. It notes all it hears in the file that its argument
// names, and waits for a file of that name with `.go` added before it ends a turn that has been mended.
import fs from "node:fs";
import path from "node:path";
import { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

import * as acp from "@agentclientprotocol/sdk";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const notes = process.argv[2];
const note = (entry) => fs.appendFileSync(notes, `${JSON.stringify(entry)}\n`);
const sessionId = "the-session";
let session;
let cancel;
let calls = 0;

const configOptions = (currentValue) => [{
  id: "model", name: "Model", category: "model", type: "select", currentValue,
  options: [{ value: "quick", name: "Quick" }, { value: "careful", name: "Careful" }],
}];

function turnOf(client) {
  const update = (values) => client.notify("session/update", { sessionId, update: values });
  const say = (text) => update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });

  /** Asks for leave, and with it does the work. */
  async function call(description, work) {
    const toolCallId = `call-${++calls}`;
    await update({ sessionUpdate: "tool_call", toolCallId, ...description });
    const options = ["allow_always", "allow_once", "reject_once"].map((kind) => ({ optionId: kind, name: kind, kind }));
    const question = { sessionId, toolCall: { toolCallId }, options };
    const { outcome } = await client.request("session/request_permission", question);
    const result = outcome.optionId === "allow_once" ? await work() : null;
    note({ title: description.title, answer: outcome.optionId, result });
    await update({ sessionUpdate: "tool_call_update", toolCallId, status: result === null ? "failed" : "completed" });
  }

  const editOf = (file) => ({ title: `Edit ${path.basename(file)}`, kind: "edit", locations: [{ path: file }] });
  const replace = (file, from, to) => call(editOf(file), async () => {
    const { content } = await client.request("fs/read_text_file", { sessionId, path: file });
    await client.request("fs/write_text_file", { sessionId, path: file, content: content.replace(from, to) });
    return "written";
  });

  const useTool = (name, values) => call({ title: `mcp__pinwheel__${name}`, kind: "other" }, async () => {
    const tools = new Client({ name: "scripted", version: "1" });
    const [{ command, args }] = session.mcpServers;
    await tools.connect(new StdioClientTransport({ command, args }));
    const { content } = await tools.callTool({ name, arguments: values });
    await tools.close();
    return content.map((part) => part.text ?? part.mimeType);
  });

  return { say, call, replace, useTool };
}

async function prompt({ params, client }) {
  const { say, call, replace, useTool } = turnOf(client);
  const message = params.prompt.at(-1).text;
  const script = path.join(session.cwd, "jump.lua");
  note({ message });
  if (message.includes("jump higher")) {
    await useTool("peek", { probe: ["Hero"], props: ["top"] });
    await replace(script, "HEIGHT = 40", "HEIGHT = 90 +");
  } else if (message.includes("jump.lua:")) {
    await replace(script, "90 +", "90");
    await useTool("run", { probe: ["Hero"], props: ["top"] });
    while (!fs.existsSync(`${notes}.go`)) {
      await sleep(10);
    }
    await say("He jumps ");
    await say("**higher** now.");
  } else if (message.includes("jump twice")) {
    const edits = [{ path: "main.scene.json", id: "hero_platformer", set: { props: { air_jumps: 1 } } }];
    await useTool("docs", { topic: "platformer" });
    await useTool("edit", { edits });
    await useTool("test", {});
    await say("Now he can jump once more in the air. Press Space twice!");
  } else if (message.includes("trespass")) {
    const outside = path.join(path.dirname(notes), "outside.txt");
    await replace(outside, "", "mine");
    await call({ title: "pinwheel check", kind: "execute", rawInput: { command: "pinwheel check" } }, () => "ran");
    await client.request("fs/write_text_file", { sessionId, path: outside, content: "mine" })
      .catch((error) => note({ refusal: error.message }));
    await say("I may not.");
  } else if (message.includes("dawdle")) {
    await replace(script, "HEIGHT = 40", "HEIGHT = 1");
    const cancelled = new Promise((resolve) => cancel = resolve);
    await say("Hm.");
    await cancelled;
    return { stopReason: "cancelled" };
  } else {
    await say(`You said: ${message}`);
  }
  return { stopReason: "end_turn" };
}

function open(how, params) {
  session = params;
  note({ opened: how });
  return { sessionId, configOptions: configOptions("quick") };
}

acp.agent({ name: "scripted" })
  .onRequest("initialize", () => ({ protocolVersion: acp.PROTOCOL_VERSION, agentCapabilities: { loadSession: true } }))
  .onRequest("session/new", ({ params }) => open("new", params))
  .onRequest("session/load", ({ params }) => open(params.sessionId, params))
  .onRequest("session/set_config_option", ({ params }) => {
    note({ model: params.value });
    return { configOptions: configOptions(params.value) };
  })
  .onRequest("session/prompt", prompt)
  .onNotification("session/cancel", () => cancel())
  .connect(acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
