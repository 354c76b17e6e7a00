import { render } from "preact";
import { DurableEngine } from "./engine/durable";
import { Engine } from "./engine/engine";
import { Shell } from "./shell";
import "./shell.css";

// For the browser's console, and for tests.
Object.assign(window, { tyche: { Engine, DurableEngine } });

const app = document.getElementById("app");
if (app) render(<Shell engine={new DurableEngine("tyche")} game={{ mods: [], base: true }} />, app);
