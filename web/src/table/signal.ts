// Tells a player who is looking at another tab that it is their turn.
import { useEffect } from "preact/hooks";
import { say } from "../shared/say";
import { stored } from "../shared/stored";

export function useTurnSignal(game: string, decides: boolean) {
  const title = decides ? `▶ ${say("Your turn")} · ${game}` : game;
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
    if (icon) icon.href = new URL(decides ? "icon-turn.svg" : "icon.svg", icon.href).href;
    if (decides && stored("chime") === "on" && !document.hasFocus()) chime();
  }, [decides]);
}

export function chime() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.15 });
  tone.frequency.setValueAtTime(880, 0.12);
  volume.gain.exponentialRampToValueAtTime(0.001, 0.6);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(0.6);
}
