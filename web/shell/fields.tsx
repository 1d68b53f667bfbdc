/** Buttons and fields. Each shows the state, or else what was typed in it, with its own error. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "./session.ts";
import type { Verdict } from "./verdict.tsx";
import type { Need } from "./view.ts";

/** A new wrapper for each screen makes every component draw again. */
export const SessionContext = createContext({} as { session: Session });
export const useSession = () => useContext(SessionContext).session;

interface Labelled {
  id: string;
  label: string;
}

interface ButtonProps extends Labelled {
  run: () => void;
  isPrimary?: boolean;
  /** Unlike `disabled`, this keeps the keyboard's focus where it is. */
  isIdle?: boolean;
}

export function Button({ id, label, run, isPrimary, isIdle }: ButtonProps) {
  return (
    <button
      id={id}
      type="button"
      class={isPrimary ? "primary" : undefined}
      aria-disabled={isIdle}
      onClick={() => isIdle || run()}
    >
      {label}
    </button>
  );
}

/** Takes up the offer that has the button's id for its name. */
export function AskButton(props: Omit<ButtonProps, "run">) {
  const session = useSession();
  return <Button {...props} run={() => session.ask(props.id)} />;
}

export function UndoButton() {
  const session = useSession();
  return <Button id="undo" label="Undo" isIdle={!session.canUndo} run={() => session.undo()} />;
}

/** Stands in for an answer that has not come. */
export function Pending({ need, id, label }: Labelled & { need: Need<unknown> }) {
  return need.retry ? <Button id={id} label={label} run={need.retry} /> : <>Working it out…</>;
}

interface Faulty {
  id: string;
  /** What a long question found wrong with the field. An update's error comes by itself. */
  fault?: Verdict;
}

function useNotice({ id, fault }: Faulty) {
  const { notice } = useSession().tab;
  return notice?.field === id ? notice : fault;
}

/** What the last input in the field or form with this id led to. */
export function Remark({ id, fault }: Faulty) {
  const notice = useNotice({ id, fault });
  const text = notice && (notice.details?.[0] ?? notice.title);
  const node = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => node.current?.scrollIntoView({ block: "nearest" }), [text]);
  return text ? (
    <p id={`${id}-remark`} ref={node} class={`remark ${notice?.kind}`} role="alert">
      {text}
    </p>
  ) : null;
}

function useErrorAttributes(id: string, fault?: Verdict) {
  return useNotice({ id, fault })
    ? { "aria-invalid": true, "aria-describedby": `${id}-remark` }
    : {};
}

export function Field({
  id,
  label,
  fault,
  children,
}: Labelled & Faulty & { children: ComponentChildren }) {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children}
      <Remark id={id} fault={fault} />
    </div>
  );
}

function useDraft(id: string, value: string, isUnsent: boolean) {
  const session = useSession();
  const type = (text: string) =>
    session.set({ drafts: { ...session.tab.drafts, [id]: { text, isUnsent } } });
  return [session.tab.drafts[id]?.text ?? value, type] as const;
}

interface TextProps extends Labelled, Faulty {
  value?: string;
  placeholder?: string;
  /** Makes it a text area. */
  rows?: number;
  /** Makes it a field for a whole number. */
  range?: [least: number, most: number];
  /** Called at each key. */
  onType?: (text: string) => void;
  /** Called at Enter, or on leaving the field. */
  onEnter?: (text: string) => void;
}

export function TextField({ id, label, value = "", rows, range, fault, ...more }: TextProps) {
  const [text, type] = useDraft(id, value, !more.onType && !more.onEnter);
  const shared = {
    id,
    name: id,
    value: text,
    placeholder: more.placeholder,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    ...useErrorAttributes(id, fault),
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      type(currentTarget.value);
      more.onType?.(currentTarget.value);
    },
    onChange: (event: { currentTarget: { value: string } }) =>
      more.onEnter?.(event.currentTarget.value),
  };
  return (
    <Field id={id} label={label} fault={fault}>
      {rows ? (
        <textarea {...shared} rows={rows} />
      ) : range ? (
        <input {...shared} type="number" min={range[0]} max={range[1]} />
      ) : (
        <input {...shared} />
      )}
    </Field>
  );
}

export type Choice = [value: string, label: string];

interface MenuProps extends Labelled {
  value: string;
  choices: Choice[];
  /** Without this, the choice waits for its form. */
  choose?: (value: string) => void;
}

export function Menu({ id, label, value, choices, choose }: MenuProps) {
  const [chosen, type] = useDraft(id, value, true);
  return (
    <Field id={id} label={label}>
      <select
        id={id}
        name={id}
        value={chosen}
        autocomplete="off"
        {...useErrorAttributes(id)}
        onChange={({ currentTarget }) => (choose ?? type)(currentTarget.value)}
      >
        {choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface PresetProps<Preset> extends Labelled {
  presets: Preset[];
  /** The name of the one that is shown, if any is. */
  current?: string;
  open: (preset: Preset) => void;
}

export function PresetMenu<Preset extends { name: string }>(props: PresetProps<Preset>) {
  const { id, label, presets, current = "", open } = props;
  const choices = presets.map(({ name }): Choice => [name, name]);
  return (
    <Menu
      id={id}
      label={label}
      value={current}
      choices={current ? choices : [["", "Choose…"], ...choices]}
      choose={(value) => presets.filter(({ name }) => name === value).forEach(open)}
    />
  );
}

export function Check(props: Labelled & { isOn: boolean; set: (isOn: boolean) => void }) {
  return (
    <label class="check">
      <input
        id={props.id}
        type="checkbox"
        autocomplete="off"
        checked={props.isOn}
        onChange={({ currentTarget }) => props.set(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface FormProps extends Labelled {
  /** Puts the button beside the only field. */
  isJoined?: boolean;
  /** Gets the text of each field by its id. */
  submit: (texts: Record<string, string>) => void;
  children: ComponentChildren;
}

export function Form({ id, label, isJoined, submit, children }: FormProps) {
  return (
    <form
      id={id}
      class={isJoined ? "joined" : "fields"}
      onSubmit={(event) => {
        event.preventDefault();
        submit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      }}
    >
      {children}
      <button>{label}</button>
    </form>
  );
}

/** What is needed only now and then. */
export function Fold({ id, label, children }: Labelled & { children: ComponentChildren }) {
  const session = useSession();
  const isOpen = session.tab.opened.includes(id);
  function toggle(event: Event) {
    event.preventDefault();
    const others = session.tab.opened.filter((other) => other !== id);
    session.set({ opened: isOpen ? others : [...others, id] });
  }
  return (
    <details open={isOpen}>
      <summary id={id} onClick={toggle}>
        {label}
      </summary>
      {isOpen && <div class="fields">{children}</div>}
    </details>
  );
}

interface StepperProps extends Labelled {
  at: number;
  last: number;
  go: (at: number) => void;
}

/** Leafs through the parts of a proof. */
export function Stepper({ id, label, at, last, go }: StepperProps) {
  return (
    <div class="stepper" role="group" aria-label={label}>
      <Button id={`${id}-before`} label="Before" isIdle={at === 0} run={() => go(at - 1)} />
      <span id={id}>{label}</span>
      <Button id={`${id}-after`} label="After" isIdle={at === last} run={() => go(at + 1)} />
    </div>
  );
}
