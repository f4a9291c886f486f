import "./styles/base.css";
import { render } from "preact";
import { startRouter } from "./lib/router";
import { App } from "./shell/App";

startRouter();
const root = document.getElementById("app");
if (root) render(<App />, root);
