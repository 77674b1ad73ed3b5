import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { switchLanguage, t } from '../language';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  choices: [value: Value, text: string][];
  onChange(value: Value): void;
}

/** A row of buttons, one of which is chosen. */
export function Choice<Value>({ label, value, choices, onChange }: ChoiceProps<Value>) {
  const row = useRef<HTMLDivElement>(null);
  // On a phone a long row scrolls sideways. `scrollIntoView` would move the page too.
  useLayoutEffect(() => {
    const chosen = row.current!.querySelector('[aria-checked=true]')?.getBoundingClientRect();
    const { left, right } = row.current!.getBoundingClientRect();
    if (chosen && (chosen.left < left || chosen.right > right))
      row.current!.scrollLeft += (chosen.left + chosen.right - left - right) / 2;
  }, [value]);
  return (
    <div ref={row} class="choice" role="radiogroup" aria-label={label}>
      {choices.map(([each, text]) => (
        <button
          type="button"
          role="radio"
          aria-checked={each === value}
          onClick={() => each !== value && onChange(each)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <span class="label">{label}</span>
      <div>{children}</div>
    </div>
  );
}

export function ChoiceField<Value>(props: ChoiceProps<Value>) {
  return (
    <Field label={props.label}>
      <Choice {...props} />
    </Field>
  );
}

export function Toggle(props: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <button
      type="button"
      class="toggle"
      aria-pressed={props.on}
      onClick={() => props.onChange(!props.on)}
    >
      {props.label}
    </button>
  );
}

export function Problem({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

interface DialogProps {
  title: string;
  children: ComponentChildren;
  buttons: ComponentChildren;
  onClose(): void;
}

export function Dialog({ title, children, buttons, onClose }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="sheet" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <div class="sheet-body">{children}</div>
      <footer>{buttons}</footer>
    </dialog>
  );
}

export function LanguageButton() {
  return (
    <button class="quiet" onClick={switchLanguage}>
      {t('EN', '中文')}
    </button>
  );
}
