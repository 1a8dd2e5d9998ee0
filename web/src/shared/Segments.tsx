import { useId } from "preact/hooks";
import { say } from "./say";
import { useStored } from "./stored";

interface Props<Value> {
  label: string;
  value: Value;
  values: [Value, string][];
  onChange(value: Value): void;
}

/** One choice among a few, as a row of radio buttons. */
export function Segments<Value extends string | number | boolean>(props: Props<Value>) {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{props.label}</legend>
      {props.values.map(([value, text]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function ThemeChoice() {
  const [theme, setTheme] = useStored("theme");
  return (
    <Segments
      label={say("Theme")}
      value={theme}
      onChange={setTheme}
      values={[
        ["auto", say("Automatic")],
        ["light", say("Light")],
        ["dark", say("Dark")],
      ]}
    />
  );
}
