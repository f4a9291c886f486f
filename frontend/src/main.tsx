import { render } from "preact";

const root = document.getElementById("app");
if (root) render(<h1>Sudoku Tutor</h1>, root);
