// What the page and the server say to each other. Paths are relative to the page, whose address
// holds the token. Reads are GET with a query; commands are POST with a JSON body.

/** A handle, such as "12v3". An Entity field may also hold "none". */
export type EntityId = string;
/** A world's tick count, as text so that it keeps every digit. */
export type Tick = string;
/** A field's value as Java prints it; a constant's name; an EntityId. Only references are null. */
export type Value = string | null;
/** A type's name and a field's path, such as "Body.at.x". */
export type FieldKey = string;

/**
 * The body of any answer that is not 200. 400: bad input. 403: not allowed, or another run's token.
 * 409: not possible now. 413, 414: too large. 429: too many. 503: the world is not being served.
 */
export interface Failure {
  error: string;
  /** The field or the condition that the message belongs beside. */
  field?: string;
}

/** The envelope of every read of the world. */
export interface Answer<T> {
  tick: Tick;
  /** Milliseconds to wait before asking the same again. Obeying this keeps the page cheap. */
  refreshIn: number;
  data: T;
}

/** Each read's query and answer. A list is a repeated parameter. */
export interface Reads {
  "api/ticks": [{ schedule: number; after?: number }, Ticks];
  "api/schedule": [{ schedule: number }, { description: string }];
  "api/trends": [{ after?: number }, Trends];
  "api/tables": [{ sort?: "rows" | "bytes"; offset?: number }, Tables];
  "api/entities": [Filter & Paging, Entities];
  "api/map": [Filter & Axes, Scatter];
  "api/tree": [Branches, Tree];
  "api/reveal": [{ entity: EntityId }, Required<Branches>];
  "api/entity": [{ entity: EntityId }, EntityDetail];
  "api/singletons": [Record<string, never>, { singletons: Stored[] }];
  "api/plot": [{ entity?: EntityId; field: FieldKey }, Plot];
}

/** Each command's body. All answer with the new Status. */
export interface Commands {
  /**
   * Changes some fields together. Without an entity, the type is a singleton; with a target, it is
   * the relation of an edge.
   */
  "api/set": { entity?: EntityId; target?: EntityId; type: string; fields: Fields };
  /** Fields left out have their defaults. */
  "api/add": { entity: EntityId; type: string; fields: Fields };
  "api/remove": { entity: EntityId; type: string };
  "api/enable": { entity: EntityId; type: string; enabled: boolean };
  /** Also destroys the entity's children, and whatever else cascades. */
  "api/destroy": { entity: EntityId };
  "api/pause": Record<string, never>;
  /** Runs on from the tick that is shown. Later checkpoints are dropped, as by a step or an edit. */
  "api/resume": Record<string, never>;
  /** Pauses, and answers once the program has made one more tick. */
  "api/step": Record<string, never>;
  /** Pauses, and goes to a checkpoint: 0 is the oldest. */
  "api/seek": { position: number } | { tick: Tick };
}

/** Each download's query. They answer with a file and its name, or with a Failure. */
export interface Downloads {
  "api/save": Record<string, never>;
  /** An entity and its descendants, or else all that a filter matches. */
  "api/scene": { entity: EntityId } | Filter;
}

export type Fields = Record<FieldKey, Value>;

/**
 * GET api/status, which is answered even when the world is not being served. With hold=1 the answer
 * comes after a second, so that a hidden page can keep a pause alive without a timer. A pause ends
 * when no page has been heard for ten seconds.
 */
export interface Status {
  /** Differs for each start of the inspector. When it changes, all that the page holds is stale. */
  run: string;
  /** Milliseconds since the program last called serve(), or null if it never has. */
  sinceServed: number | null;
  tick: Tick;
  entities: number;
  paused: boolean;
  /** Null unless rewinding is allowed. */
  history: History | null;
}

export interface History {
  count: number;
  /** The checkpoint that the world shows, or null if it is at the present. */
  position: number | null;
  /** These are null while there is no checkpoint. */
  first: Tick | null;
  last: Tick | null;
  bytes: number;
  maxBytes: number;
  /** Why there is no checkpoint, and the remedy. */
  problem: string | null;
}

/** GET api/schema, which never changes within a run. */
export interface Schema {
  /** The world's name, such as "Game". */
  name: string;
  allowed: { edit: boolean; pause: boolean; rewind: boolean };
  types: TypeInfo[];
  schedules: ScheduleInfo[];
}

export interface TypeInfo {
  name: string;
  kind: "COMPONENT" | "SINGLETON" | "RELATION";
  enableable: boolean;
  fields: FieldInfo[];
}

export interface FieldInfo {
  key: FieldKey;
  /** The key without the type, such as "at.x". */
  path: string;
  /** A REFERENCE is shown by its toString, and cannot be edited, sorted or filtered. */
  kind:
    | "BOOLEAN"
    | "BYTE"
    | "SHORT"
    | "CHAR"
    | "INT"
    | "LONG"
    | "FLOAT"
    | "DOUBLE"
    | "ENUM"
    | "ENTITY"
    | "STRING"
    | "REFERENCE";
  constants: string[];
  initial: Value;
}

export interface ScheduleInfo {
  name: string;
  /** In the order of a run. Names may repeat. */
  parts: Part[];
}

export interface Part {
  name: string;
  kind: "SYSTEM" | "APPLY" | "HOOKS" | "CONDITION" | "SEED";
  /** Systems with the same stage overlap. It is 0 for other kinds. */
  stage: number;
}

/** Up to the last 600 runs of one schedule, oldest first. Pass next as after to get only new ones. */
export interface Ticks {
  next: number;
  runs: { tick: Tick; /** One for each part. */ nanos: number[] }[];
  /** The last run's entities, commands or changes, for each part. */
  rows: number[];
}

/** Up to the last 600 half-seconds, oldest first. Pass next as after to get only new ones. */
export interface Trends {
  next: number;
  points: TrendPoint[];
}

export interface TrendPoint {
  /** Since the inspector started. */
  seconds: number;
  entities: number;
  /** Memory is measured only while a page is open. */
  tableBytes: number | null;
  heapBytes: number | null;
  /** The mean of the commands applied in a frame. */
  commands: number;
  /** The systems' commands that were lost since the point before. */
  skipped: number;
  rejected: number;
  overflowed: number;
}

/** 100 tables, largest first, and the totals of all. */
export interface Tables {
  total: number;
  rows: number;
  bytes: number;
  offset: number;
  /** Shared values are one text, which is empty if there are none. */
  tables: { types: string[]; shared: string; rows: number; capacity: number; bytes: number }[];
}

export interface Filter {
  /** Components, enabled or not, and relations in which the entity is a source. */
  with?: string[];
  without?: string[];
  /** Enableable components that the entity has, in that state. */
  enabled?: string[];
  disabled?: string[];
  /**
   * A component's field, an operator and a value, as in "Health.points<10". The operators are
   * = != < <= > >=, and for a STRING ~, which finds a part in any case. A Failure's field is the
   * whole condition.
   */
  where?: string[];
}

export interface Paging {
  /** A field of a component, which the entities must then have. The default is by handle. */
  sort?: FieldKey;
  descending?: boolean;
  offset?: number;
  /** The default is 50, and the most is 200. */
  limit?: number;
  /** The components whose fields are the columns. Give them, to keep the columns still. */
  show?: string[];
}

export interface Named {
  id: EntityId;
  /** From a String field that looks like a name. */
  label: string | null;
}

export interface Entities {
  total: number;
  /** Moved back to the last page, if the one asked for is past the end. */
  offset: number;
  /**
   * Up to 40 fields. Without show, those of the components that the filter and the sort name, and
   * then those of the others that many of the rows have.
   */
  columns: FieldKey[];
  rows: Row[];
}

export interface Row extends Named {
  types: string[];
  disabled: string[];
  /** One for each column: null where the row lacks the type. Long text is cut and ends in "…". */
  cells: Value[];
}

export interface Axes {
  /** Numeric fields of components. */
  x: FieldKey;
  y: FieldKey;
  /** A numeric, boolean or enum field, which a point may lack. */
  colour?: FieldKey;
  /** "left,right,bottom,top". Only points inside are sampled, so zooming in shows more. */
  box?: string;
  /** Is in the sample if it matches. */
  selected?: EntityId;
}

/** At most about 4,000 points, chosen by handle so that the sample holds still. */
export interface Scatter {
  /** The matches in the box. No point is given for a coordinate that is not finite. */
  total: number;
  ids: EntityId[];
  x: number[];
  y: number[];
  /** An enum gives its ordinal, and a boolean 0 or 1. */
  colour: (number | null)[];
}

export interface Branches {
  /** The one entity at the top. The default, "none", is all roots that have children. */
  top?: EntityId;
  /** The first root to list. */
  offset?: number;
  /** Up to 200 open nodes, each with the first child to list, as in "12v3:0". */
  open?: string[];
}

/** Each list holds up to 50 nodes, from its offset. */
export interface Tree {
  total: number;
  offset: number;
  nodes: TreeNode[];
}

export interface TreeNode extends Named {
  types: string[];
  childCount: number;
  /** Null unless the node is open. */
  children: Tree | null;
}

export interface Link extends Named {
  alive: boolean;
}

export interface Stored {
  type: string;
  enabled: boolean;
  /** One for each of the type's fields. */
  fields: StoredField[];
}

export interface StoredField {
  value: Value;
  /** Text over 10,000 characters is cut, and must not be edited. */
  cut: boolean;
  /** For an Entity field that is not "none". */
  link: Link | null;
}

export interface EntityDetail extends Link {
  /** These are empty if it is dead. */
  components: Stored[];
  edges: Edges[];
}

/** One relation in one direction: up to 50 edges, and the count of all. */
export interface Edges {
  type: string;
  outgoing: boolean;
  total: number;
  edges: { other: Link; fields: StoredField[] }[];
}

/**
 * A numeric, boolean or enum field of a component or singleton in each checkpoint, oldest first.
 * A value is null where the entity was dead or lacked the component.
 */
export interface Plot {
  ticks: Tick[];
  values: Value[];
}
