import { h, render } from "preact";
import { App } from "./shell/app.js";

render(h(App, null), document.body);
