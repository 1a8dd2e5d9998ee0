// What the lobby is sent: the shapes of rulekit/frontends/web/tables/lobby.py and shelf.py.

export interface Players {
  min: number;
  max: number;
  default: number;
}

export interface ShelfGame {
  id: string;
  name: string;
  about: string;
  players: Players;
  mods: { id: string; name: string; about: string }[];
  emblem: string;
}

export type Value = string | number | boolean;

export interface Setting {
  id: string;
  name: string;
  about: string;
  default: Value;
  values: [Value, string][];
  min: number;
  max: number;
}

export interface Setup {
  name: string;
  players: Players;
  settings: Setting[];
  notices: string[];
}

export interface ListedTable {
  id: string;
  game: string;
  over: boolean;
  played: number;
  seats: { name: string; kind: string; present: boolean; link: string | null }[];
  watch_link: string;
}

export interface Recent {
  path: string;
  game: string;
  turn: number;
  when: number;
}

export interface LobbyState {
  tables: ListedTable[];
  seat_kinds: string[];
  is_local: boolean;
  language: string;
  languages: string[];
  messages: Record<string, string>;
}
