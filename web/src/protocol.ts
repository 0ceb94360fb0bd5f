// What the page and the stage node say to each other. avatar_stage/protocol.py checks what the page sends.
// Binary messages are 16-bit samples: the microphone's one way, and the other way those to play, after their index
// and rate as two 64-bit floats.

export type Animations = "on" | "off" | "reduced_motion";
export type Outcome = "done" | "too_fast" | "malformed" | "forbidden" | "unavailable" | "declined" | "stop_unconfirmed";
export const ANIMATIONS_RULES = ["screens", "on", "off"] as const;
export type AnimationsRule = (typeof ANIMATIONS_RULES)[number];
export const LISTENING_MODES = ["open", "wake_word", "facing", "push_to_talk", "muted"] as const;

export interface Status {
  face_drawn: boolean;
  may_play: boolean;
  microphone_rate: number;
  animations: Animations;
}

export type Outgoing =
  | ({ type: "status" } & Status)
  | { type: "played"; index: number; heard_s: number; sent_s: number }
  | { type: "say" | "speak"; text: string }
  | { type: "tour"; language: string }
  | { type: "media"; id: string; state: "ended" | "failed" }
  | { type: "location"; latitude: number; longitude: number }
  | { type: "picture"; jpeg: string }
  | { type: "stroke" }
  | { type: "acknowledge"; id: string }
  | { type: "animations"; choice: AnimationsRule }
  | { type: "do"; kind: string; variant: string; arguments?: Record<string, string> }
  | { type: "voice_volume" | "voice_speed"; value: number }
  | { type: "listening_mode" | "profile"; choice: string }
  | { type: "voice_interrupts" | "wizard" | "push_to_talk"; on: boolean }
  | { type: "questions"; since_s: number; unanswered: boolean }
  | { type: "try_question"; text: string }
  | { type: "taught" }
  | { type: "people"; name?: string; everyone?: boolean }
  | ({ type: "teach"; replaces: string; language?: string } & Partial<Lesson>)
  | { type: "save_place"; name: string }
  | { type: "stop" | "release" | "interrupt" | "end_conversation" | "save" | "reload" | "take_audio" | "shake" | "tip" | "right" };

export interface Robot {
  urdf: string;
  meshes: Record<string, string>;
  screen: { link: string; width_m: number; height_m: number } | null;
  max_typed_characters: number;
  wants_location: boolean;
  clip_sound: boolean;
  /** In the frame of odom. */
  places: { name: string; x: number; y: number }[];
  camera: "none" | "browser" | "device" | "topic" | "file";
  max_message_bytes: number;
}

export interface SkillArgument {
  name: string;
  choices: string[];
  range: [number, number] | null;
  max_characters: number;
  initial: string;
}

export interface SkillOffer {
  name: string;
  description: string;
  args: SkillArgument[];
}

export interface HelpAlert {
  id: string;
  t: number;
  kind: string;
  emergency: boolean;
  /** Empty after a restart, since the words are not stored. */
  text: string;
  skill: "" | "done" | "failed";
}

/** What a question got, or would get. avatar_director/questions/answers.py explains the states. */
export interface Answer {
  state: string;
  text: string;
  source: string;
}

export interface QuestionGroup {
  text: string;
  count: number;
  unanswered: number;
  languages: string[];
  other_wordings: string[];
  answers: (Answer & { count: number; question: string })[];
}

export interface Week {
  conversations: number;
  questions: number;
  answered: number;
  help: number;
  days: { date: string; hours: number[] }[];
}

/** A question has an answer of its own, or is the same as an entry of the documents. */
export interface Lesson {
  question: string;
  answer: string;
  same_as: string;
}

/** The reason of an answer to "teach" or "taught" holds this, as JSON. */
export interface Taught {
  file: string;
  taught: (Lesson & { lost: boolean })[];
  entries: { question: string; answer: string; source: string }[];
}

/** The reason of an answer to "questions" holds this, as JSON. */
export interface QuestionList {
  groups: QuestionGroup[];
  /** How many groups only the CSV has. */
  more: number;
  csv: string;
  week: Week;
}

export interface Visual {
  id: string;
  cue: string;
  kind: "" | "card" | "bars" | "table" | "bullets" | "fact" | "image" | "clip" | "picture" | "choices";
  title: string;
  text: string;
  items: string[];
  bars: { label: string; value: number; text: string }[];
  rows: string[][];
  left_out: number;
  /** Empty if there is nothing to load. */
  source: string;
  painting: boolean;
}

export interface FaceMessage {
  left: Record<string, number>;
  right: Record<string, number>;
  accents: { name: string; amount: number }[];
  expression: string;
  badges: string[];
}

export interface Pose {
  position: { x: number; y: number; z: number };
  orientation: { x: number; y: number; z: number; w: number };
}

export interface RobotEvent {
  t: number;
  type: string;
  times: Record<string, number>;
  step?: Record<string, string | number | boolean>;
  id?: string;
  state?: string;
  text?: string;
  language?: string;
  source?: string;
  kind?: string;
  verdict?: string;
  reason?: string;
  /** Why it is rejected, as a word that the page can explain. A notice with one only repeats another event. */
  cause?: string;
}

export interface Speech {
  id: string;
  turn: string;
  state: "started" | "playing" | "finished" | "interrupted";
  text: string;
  played_text: string;
  /** Both on the stage's clock. */
  sent_s: number;
  heard_s: number;
  language: string;
}

export interface Director {
  ready: boolean;
  phase: string;
  listening_mode: string;
  voice_interrupts: boolean;
  wizard: boolean;
  profile: string;
  profiles: string[];
}

/** By type. */
export interface Incoming {
  robot: Robot;
  identity: {
    name: string;
    wake_word: string;
    conversation_timeout_s: number;
    has_documents: boolean;
    keeps_questions: boolean;
    /** By language. Without them, the page offers its own. */
    suggestions: Record<string, string[]> | null;
  };
  screen: { shown: Visual; upcoming: Visual[]; question: string; progress: string };
  place: { name: string };
  face: FaceMessage;
  joints: { positions: Record<string, number> };
  pose: Pose;
  /** In radians, left and down. Only while a simulated head follows a webcam. */
  head: { neck_yaw?: number; neck_pitch?: number };
  director: Director;
  motion: { emergency_stopped: boolean; emergency_reason: string; emergency_cause: string; base_held: boolean; base_motion: string };
  capabilities: { kinds: string[] };
  audio: { mode: string };
  volume: { data: number };
  voice_volume: { data: number };
  voice_speed: { data: number };
  offered: { requests: string[] };
  page_state: { has_audio: boolean; animations: Animations; animations_wish: Animations; animations_rule: AnimationsRule; may: string[] };
  history: { events: RobotEvent[] };
  event: { event: RobotEvent; fresh: boolean };
  speech: Speech;
  answer: { request: string; outcome: Outcome; reason: string; text: string };
  // These four go to the operator's console alone.
  questions_changed: object;
  alerts: { alerts: HelpAlert[] };
  repertoire: { steps: Record<string, string[]>; lines: string[]; skills: SkillOffer[] };
  health: { nodes: { node: string; level: "ok" | "warn" | "error" | "silent"; details: string[] }[] };
  // These three come from the link itself.
  sound: { index: number; rate: number; samples: Int16Array };
  open: object;
  closed: { full: boolean };
}
