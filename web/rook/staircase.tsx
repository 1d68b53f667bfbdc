/** What only a staircase has: its set partition, and four ways to count it. */
import { Fold, Pending, TextField } from "../shell/fields.tsx";
import { counted } from "../shell/words.ts";
import { type Result, type RookPage, command, rookCount, withPartition } from "./state.ts";

const SPACING = 32;
const TABLE_ROWS = 9;

const METHODS: Record<string, string> = {
  tuples: "Try every choice of cells",
  recursion: "Go row by row over the free columns",
  recurrence: "Fill the table below",
  stirling: "Take a Stirling number",
};

function Arcs({ partition: { n, cells } }: { partition: Result }) {
  const across = (number: number) => (number - 0.5) * SPACING;
  const base = (n * SPACING) / 4 + 8;
  const [width, height] = [(n + 1) * SPACING, base + 26];
  const arc = ([i, j]: number[]) => {
    const radius = ((j - i) * SPACING) / 2;
    return <path d={`M${across(i)} ${base}A${radius} ${radius / 2} 0 0 1 ${across(j)} ${base}`} />;
  };
  return (
    <svg id="rook-arcs" width={width} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {cells.map(arc)}
      {Array.from({ length: n + 1 }, (_, index) => (
        <>
          <circle cx={across(index + 1)} cy={base} r={4} />
          <text x={across(index + 1)} y={base + 22}>
            {index + 1}
          </text>
        </>
      ))}
    </svg>
  );
}

function Table({ rows, k }: { rows: bigint[][]; k: number }) {
  const line = (counts: bigint[], n: number) => (
    <tr>
      <th scope="row">{n}</th>
      {counts.map((count, rooks) => (
        <td aria-current={n === rows.length - 1 && rooks === k}>{String(count)}</td>
      ))}
    </tr>
  );
  return (
    <div class="scroll" tabIndex={0} role="group" aria-label="Counts by rows and rooks">
      <table id="rook-table">
        <tbody>
          <tr>
            {["Rows", ...rows.keys()].map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
          {rows.map(line).slice(-TABLE_ROWS)}
        </tbody>
      </table>
    </div>
  );
}

function comparison(page: RookPage, k: number) {
  const question = command("compare", `staircase:${page.scene.rows}`, { k });
  const need = page.need("Counting four ways", question);
  if (!need.answer) return <Pending need={need} id="rook-compare" label="Count four ways" />;
  return (
    <ul id="rook-methods">
      {need.answer.methods?.map(({ method, count, steps, step_unit }) => (
        <li>
          {METHODS[method]}
          <strong>{count === undefined ? "too slow here" : String(count)}</strong>
          {count !== undefined && <small>{`${steps} ${step_unit}`}</small>}
        </li>
      )) ?? <li>{need.answer.reason}</li>}
    </ul>
  );
}

export function staircaseFields(page: RookPage) {
  const { partition, table = [], rows } = page.scene;
  if (!partition) return null;
  const k = rookCount(page.state, page.scene);
  const { blocks, cells } = partition;
  return (
    <>
      <TextField
        id="rook-partition"
        label="Set partition, which you may edit"
        value={blocks.map((block) => `{${block.join(",")}}`).join(" ")}
        onType={(text) => page.amend((state) => withPartition(state, text), "rook-partition")}
      />
      <p class="help">
        With {counted(cells.length, "rook")}, 1 to {rows + 1} fall into{" "}
        {counted(blocks.length, "block")}.
      </p>
      <Arcs partition={partition} />
      <Fold id="rook-four" label={`Four ways to count ${counted(k, "rook")}`}>
        {page.isOpen("rook-four") && comparison(page, k)}
        <Table rows={table} k={k} />
      </Fold>
    </>
  );
}
