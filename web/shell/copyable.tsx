/** Text to take away, with a button that copies it. */
import { Remark, useSession } from "./fields.tsx";

interface Props {
  id: string;
  label: string;
  /** What it is, as "link". */
  noun: string;
  text: string;
}

export function Copyable({ id, label, noun, text }: Props) {
  const session = useSession();
  async function copy() {
    const { state } = session.tab;
    (document.getElementById(id) as HTMLInputElement).select();
    let title = `The ${noun} is copied.`;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      title = `The ${noun} is selected; copy it with your browser.`;
    }
    if (session.tab.state === state) session.set({ notice: { kind: "note", title, field: id } });
  }
  const field = { id, readOnly: true, autocomplete: "off", value: text };
  return (
    <div class="joined">
      <div class="field">
        <label for={id}>{label}</label>
        {text.includes("\n") ? <textarea {...field} rows={2} /> : <input {...field} />}
        <Remark id={id} />
      </div>
      <button id={`copy-${id}`} aria-label={`Copy the ${noun}`} onClick={copy}>
        Copy
      </button>
    </div>
  );
}
