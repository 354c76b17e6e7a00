import { render } from "preact";
import { carried } from "./carried";
import { DurableEngine } from "./engine/durable";
import { Engine, MODS } from "./engine/engine";
import { Saves } from "./saves";
import { Shell } from "./shell";
import "./shell.css";

// For the browser's console, and for tests.
Object.assign(window, { tyche: { Engine, DurableEngine } });

document.title = carried.title;

const engine = new DurableEngine();
// If this fails, so does the game's first call, which says why.
engine.replaceFolder(MODS, carried.files).catch(console.error);

const app = document.getElementById("app");
if (app) render(<Shell saves={new Saves(engine, carried.saves)} />, app);
