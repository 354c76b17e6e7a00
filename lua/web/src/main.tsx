import { render } from "preact";
import { carried } from "./carried";
import { DurableEngine } from "./engine/durable";
import { Engine, MODS } from "./engine/engine";
import { Shell } from "./shell";
import "./shell.css";

// For the browser's console, and for tests.
Object.assign(window, { tyche: { Engine, DurableEngine } });

document.title = carried.title;

const engine = new DurableEngine(carried.saves);
// If this fails, so does the game's first call, which says why.
engine.replaceFolder(MODS, carried.files).catch(console.error);

const app = document.getElementById("app");
if (app) render(<Shell engine={engine} />, app);
