import { h, render } from "preact";

const ask = async (name, call) => (await fetch(`api/${name}`, { method: "POST", body: JSON.stringify(call) })).json();
const status = await ask("status", {});
const title = status.edition ? (await ask("outline", status)).title : status.file;
document.title = `${title} · fsmgen studio`;
render(h("h1", null, title), document.body);
