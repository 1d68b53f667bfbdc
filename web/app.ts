/** The page's views. The first is the one that opens. */
import "./style/all.css";
import { lot } from "./draw/lot.tsx";
import { draw } from "./draw/view.tsx";
import { peg } from "./peg/view.tsx";
import { rings } from "./rings/view.tsx";
import { rook } from "./rook/view.tsx";
import { sequence } from "./sequence/view.tsx";
import { sheet } from "./sheet/view.tsx";
import type { Route } from "./shell/router.ts";
import { start } from "./shell/start.tsx";
import { slide } from "./slide/view.tsx";

const ROUTES: Route[] = [
  { name: "slide", view: slide, tab: ["Sliding tiles", "Tiles"] },
  { name: "sequence", view: sequence, tab: "slide" },
  { name: "rings", view: rings, tab: ["Twisting Rings", "Rings"] },
  { name: "peg", view: peg, tab: ["Peg solitaire", "Pegs"] },
  { name: "rook", view: rook, tab: ["Rooks", "Rooks"] },
  { name: "draw", view: draw, tab: ["Gift draw", "Gifts"] },
  { name: "lot", view: lot, tab: "draw" },
  { name: "sheet", view: sheet, tab: ["Worksheets", "Sheets"] },
];

start(ROUTES, document.getElementById("page") as Element);
