import { render } from "preact";
import { connect } from "./core/connection.js";
import { h } from "./core/h.js";
import { App } from "./shell/app.js";

connect();
render(h(App, {}), document.body);
