// What the server's API takes and gives. Only `tsc` reads this file, and every script may name
// its types with no import: `@param {Api.Game} game`.
//
// To use a new route, add a line to `Gets`, `Posts` or their kin at the foot. `api.get` and the
// rest then know its body and its reply from its path.

declare namespace Api {
  type Action =
    | "play"
    | "hint"
    | "reroll"
    | "pause"
    | "resume"
    | "quit"
    | "keep_looking"
    | "stop_looking"
    | "again"
    | "make_rule"
    | "invite"
    | "join"
    | "leave"
    | "start"
    | "put_out";

  /** What every game's reply has: what its viewer may do next, and what to tell them. */
  interface Snapshot {
    id: number;
    may: Action[];
    notices: string[];
  }

  interface MenuItem {
    label: string;
    hint: string;
    status: string;
    opens:
      | "word_game"
      | "unfinished"
      | "daily_result"
      | "calendar"
      | "computer"
      | "race"
      | "code"
      | "turns"
      | "guessing"
      | "oxo"
      | "spelling"
      | "match"
      | "statistics"
      | "settings"
      | "players"
      | "this_week"
      | "list_board"
      | "class"
      | "lists"
      | "invitation"
      | "links";
    request: Record<string, string | number | boolean>;
    /** What this week's list offers. Empty for any other item. */
    activities: MenuItem[];
  }

  // Players and links

  type Role = "owner" | "player" | "invitation" | "seat";

  /** The way out of a refusal. */
  interface Remedy {
    step: string;
    options: string[];
    name: string;
  }

  interface Named {
    id: number;
    name: string;
  }

  interface Me {
    role: Role;
    player: string | null;
    player_id: number | null;
    profiles: Named[];
    may: ("manage" | "add_player" | "ask" | "type_code" | "sign_out")[];
    needs_name: boolean;
    whom_to_ask: string;
    vocabulary_form: FormRow;
    request: number | null;
    has_played: boolean;
    unfinished_game: number | null;
    base_url: string;
    shared: boolean;
  }

  interface Player extends Named {
    email?: string | null;
  }

  interface Link {
    id: number;
    role: Role;
    player: string | null;
    created_at: string;
    purpose: string;
    came_in: string[];
    /** Null if it cannot be shown again. */
    url: string | null;
  }

  /** What adding some pasted names would do. */
  interface Roll {
    new: string[];
    already_here: string[];
    problems: string[];
    notes: string[];
  }

  interface SignInCard {
    player_id: number;
    name: string;
    code: string;
    url: string;
    qr: string[];
  }

  interface Door {
    open: boolean;
  }

  /** A request to be let in, as its sender sees it. */
  interface Asking {
    number: number;
    name: string;
    state: string;
    player_id: number | null;
  }

  /** The same, as the owner sees it. */
  interface Knock {
    number: number;
    name: string;
    is_new: boolean;
  }

  interface MatchNews {
    id: number;
    text: string;
  }

  interface News {
    player: string | null;
    requests: Knock[];
    matches: MatchNews[];
    address: Whereto | null;
  }

  interface Whereto {
    /** Null while the computer is off the network. */
    url: string | null;
    /** What to say if that is not what the page knew. */
    notice: string;
  }

  interface Reach {
    url: string | null;
    offered: { address: string; label: string }[];
    chosen: string | null;
    reached: boolean;
    patience_ms: number;
    nobody_yet: string;
    causes: { name: string; way_out: string }[];
  }

  // Settings and words

  type SettingValue = string | number;

  interface FormRow {
    name: string;
    label: string;
    help: string;
    value: SettingValue;
    choices: { value: SettingValue; caption: string }[];
  }

  interface Settings {
    alphabet: Alphabet;
    player: string;
    minutes: number;
    size: number;
    min_length: number;
    dictionary: string;
    deal: string;
    weights: Record<string, number>;
    weights_name: string;
    weight_help: string;
    terms: string;
    form: FormRow[];
    choices: {
      [name: string]: SettingValue[];
      minutes: number[];
      size: number[];
      dictionary: string[];
      weights: string[];
      weight: number[];
    };
  }

  interface SettingsChange {
    [name: string]: SettingValue | Record<string, number> | boolean | undefined;
    weights?: string | Record<string, number>;
    reset?: boolean;
  }

  interface Ruling {
    allowed: string[];
    blocked: string[];
  }

  interface HouseRules {
    own: Ruling;
    everyone: Ruling;
  }

  interface Rule {
    word: string;
    /** Null forgets the rule. */
    allow: boolean | null;
    everyone?: boolean;
  }

  interface Worksheets {
    html: string;
    pages: number;
    key_pages: number;
    seed: string;
    vocabulary: string;
    counts: number[];
  }

  interface ListEntry {
    word: string;
    clue: string;
  }

  interface LeftOutEntry extends ListEntry {
    why: string;
  }

  interface ListContents {
    /** Only the first few, unless `can_correct`. */
    entries: ListEntry[];
    count: number;
    can_correct: boolean;
  }

  interface ListDetails extends ListContents {
    name: string;
    language: string | null;
    this_week: boolean;
    version: string;
    activities: MenuItem[];
  }

  interface ListSource {
    text?: string;
    /** In base 64. */
    file?: string;
    file_name?: string;
    language?: string;
    column?: number;
  }

  interface ListPreview extends ListContents {
    left_out: LeftOutEntry[];
    left_out_count: number;
    columns: { number: number; sample: string }[];
    column: number | null;
    language: string | null;
    notes: string[];
  }

  interface ListWords {
    entries?: ListEntry[];
    source?: ListSource;
    language?: string | null;
  }

  interface ListForm {
    suggested_name: string;
    languages: { code: string; name: string }[];
    max_bytes: number;
    limit: string;
    too_large: string;
  }

  interface WordList {
    name: string;
    this_week: boolean;
    words: number;
    to_spell: number;
    language: string | null;
  }

  interface Lookup {
    word: string;
    accepted: boolean;
    common: boolean;
    definitions: string[];
    no_definition: string;
  }

  // The word game

  type Rows = string[][];
  type GameState = "paused" | "running" | "time_up" | "quit" | "complete";

  interface NewGame {
    key?: string;
    minutes?: number | null;
    size?: number;
    seed?: string;
    board?: string;
    untimed?: boolean;
    daily?: boolean;
    code?: string;
    practice?: boolean;
    dictionary?: string;
    words?: string;
    vocabulary?: string;
    scoring?: string;
    clock?: string;
    deal?: string;
    date?: string;
    drill?: string;
    vs?: string;
    level?: string;
  }

  interface Rank {
    step: number;
    steps: number;
    name: string | null;
    next_name: string | null;
    points_to_next: number | null;
    line: string;
  }

  interface Rival {
    name: string;
    score: number;
    steps: [inMs: number, score: number][];
  }

  interface Remaining {
    by_length: Record<string, number>;
    used_up: number[];
    line: string;
  }

  interface Blank {
    length: number;
    clue: string;
    found: string | null;
    start: string;
    line: string;
  }

  interface ListBoard {
    title: string;
    number: number;
    boards: number;
    blanks: Blank[];
    language: string | null;
    left_out: string[];
  }

  interface Game extends Snapshot {
    name: string;
    mode:
      | "normal"
      | "daily"
      | "code"
      | "match"
      | "practice"
      | "drill"
      | "computer"
      | "race"
      | "turns";
    player: string;
    state: GameState;
    over: boolean;
    /** Null while the game is paused. */
    rows: Rows | null;
    size: number;
    minutes: number | null;
    min_length: number;
    time_left_ms: number | null;
    score: number;
    rerolls: number;
    reroll_cost: number | null;
    words: string[];
    common_found: number;
    common_total: number;
    shows_total: boolean;
    hidden_words: number;
    /** The letters that keep their accents in this game's language. */
    own_letters: string;
    alphabet: Alphabet;
    terms: string;
    scoring: string;
    clock: string;
    rank: Rank;
    long_word: { length: number; found: string | null; line: string } | null;
    looking: "offered" | "going_on" | null;
    later_words: string[];
    /** Null while a clock runs. */
    remaining: Remaining | null;
    hint: { text: string; clue: string; path: number[] } | null;
    rival: Rival | null;
    /** Null unless the player may keep looking. */
    time_up: { result: string; offer: string } | null;
    scoring_help: string;
    task: string | null;
    list_board: ListBoard | null;
  }

  interface Daily {
    dictionary: string;
    day: string;
    title: string;
    line: string;
    is_today: boolean;
    game_id: number | null;
    is_done: boolean;
    score: number | null;
    rank: string | null;
    postcard: string | null;
    streak: number;
    replay_help: string;
    others: { player: string; score: number }[];
  }

  interface CalendarDay {
    day: string;
    may_open: boolean;
    game_id: number | null;
    score: number | null;
    is_on_time: boolean;
  }

  interface Rivals {
    levels: { name: string; help: string }[];
    nobody_to_race: string;
    default_level: string;
    races: { player: string; boards: number; line: string }[];
  }

  type Reason =
    | "too_short"
    | "too_long"
    | "already_played"
    | "no_such_letter"
    | "not_touching"
    | "tile_twice"
    | "tangled"
    | "not_in_dictionary"
    | "blocked"
    | "not_in_a_match"
    | "too_late";

  interface WordReply {
    word: string;
    accepted: boolean;
    points: number;
    reason: Reason | null;
    message: string;
    seconds_added: number;
    is_later: boolean;
    is_long_word: boolean;
    cheers: string[];
    game: Game;
  }

  type Cell = [row: number, column: number];

  interface ReviewedWord {
    word: string;
    spelling: string;
    points: number;
    common: boolean;
    board: number;
    path: Cell[];
    /** For a missed word: the found one that leads to it. */
    family: string | null;
  }

  interface ReviewedBoard {
    /** Null while this board is still in play. */
    rows: Rows | null;
    earned: number;
    cost: number;
    words_left: number;
    points_left: number;
    long_word: string | null;
  }

  interface Alphabet {
    language: string | null;
    letters: string;
    has_qu: boolean;
    /** Pairs, as in "œ>oe æ>ae". */
    folds: string;
    /** Only where they are not the usual ones: "i>İ". */
    capitals: string;
  }

  interface Review {
    alphabet: Alphabet;
    list_board: { next_board: string | null } | null;
    id: number;
    name: string;
    player: string;
    date: string;
    state: GameState;
    size: number;
    minutes: number | null;
    score: number;
    best_word: string | null;
    new_best: boolean;
    terms: string;
    disputed: { word: string; reason: Reason }[];
    may: Action[];
    code: string | null;
    boards: ReviewedBoard[];
    words: ReviewedWord[];
    missed: ReviewedWord[];
    later: ReviewedWord[];
    rival: { words: ReviewedWord[] } | null;
    rank: string | null;
    postcard: string | null;
    is_daily: boolean;
    is_sealed: boolean;
    round_id: number | null;
    report: { lead: Highlights; words: WordGroups[]; closer_look: Section[] };
    late: string[];
    text: {
      ending: string;
      score: string;
      house_rules: string;
    };
  }

  // Matches

  /** A value for each row of the match's form. */
  type NewMatch = Record<string, SettingValue | undefined>;

  interface Entrant {
    player_id: number;
    player: string;
  }

  interface ListFind {
    word: string;
    finders: number[];
  }

  interface Find {
    word: string;
    finders: string[];
  }

  interface Standing extends Entrant {
    rank: number;
    you: boolean;
    score: number;
    words: number;
    only_words: string[];
    /** What the ranking goes by, and the same as text. */
    merit: number;
    result: string;
    detail: string;
    /** Only under a handicap. */
    par: number | null;
    par_is_guess: boolean;
  }

  /** What /matches/ID/live pushes, as `match` and as `scores`. */
  interface MatchEvent {
    match: Match;
    game: Game | null;
  }
  type MatchScores = Pick<Match, "standings" | "time_left_ms">;

  interface Match extends Snapshot {
    /** Once it has begun. */
    alphabet: Alphabet | null;
    /** Empty while it has none. */
    host: string;
    title: string;
    stage: "lobby" | "running" | "over";
    minutes: number;
    size: number;
    min_length: number;
    dictionary: string;
    terms: string;
    ranking_rule: string;
    guess_note: string;
    verdict: string;
    max_players: number;
    time_left_ms: number;
    joined: boolean;
    can_start: boolean;
    game_id: number | null;
    standings: Standing[];
    rematch_id: number | null;
    called_off: boolean;
    /** Null until it has begun. */
    rows: Rows | null;
    best_finds: Find[];
    unfound: string[];
    list_finds: ListFind[];
    list_board: ListBoard | null;
    /** Only for whoever may put players out. */
    put_out: Entrant[];
    is_put_out: boolean;
    /** Unlike `game_id`, it stays theirs if they are put out. */
    own_game_id: number | null;
  }

  // Turns on one device

  interface Turn extends Entrant {
    game_id: number;
    status: string;
    is_here: boolean;
  }

  interface Round extends Snapshot {
    language: string | null;
    headline: string;
    terms: string;
    ranking_rule: string;
    turns: Turn[];
    /** Null once it is over. Until then it has no standings and no words. */
    due: Turn | null;
    handing_over: string;
    cutting_short: string;
    standings: Standing[];
    guess_note: string;
    best_finds: Find[];
    unfound: string[];
    list_finds: ListFind[];
  }

  // Apples and Hangman

  type Point = [x: number, y: number];

  type Shape =
    | { shape: "stroke"; part: string; start: Point; end: Point; width: number }
    | { shape: "oval"; part: string; centre: Point; across: number; down: number };

  interface NewGuessing {
    look: string;
    new?: boolean;
    difficulty?: string;
    words?: string;
    practice?: boolean;
  }

  interface Guessing extends Snapshot {
    look: "apples" | "hangman";
    player: string;
    status: "playing" | "won" | "lost";
    revealed: (string | null)[];
    alphabet: string;
    alphabet_rules: Alphabet;
    guesses: string;
    wrong_guesses: string;
    misses: number;
    allowance: number;
    has_begun: boolean;
    hints: string[];
    secret: string | null;
    definition: string | null;
    standing: string;
    last_guess: string;
    outcome: string;
    scene_side: number;
    scene: Shape[];
  }

  // Noughts and Crosses

  type Mark = "X" | "O";

  interface OxoMove {
    square: string;
    number: number;
  }

  interface SeatProfile {
    id: number;
    name: string;
  }

  interface NewOxo {
    opponent?: string | null;
    level?: string;
    mark?: string;
    by_link?: boolean;
    new?: boolean;
  }

  interface Seat {
    name: string;
    level: string | null;
    remote: boolean;
    present: boolean;
  }

  interface Oxo extends Snapshot {
    uuid: string;
    squares: Record<string, Mark | null>;
    moves: string[];
    /** Null once the game is over. */
    turn: Mark | null;
    yours: Mark[];
    seats: Record<Mark, Seat>;
    result: string | null;
    winner: Mark | null;
    line: string[];
    review: string[];
    /** The mark that the viewer's next move or resignation is for. */
    acting: Mark;
    seated: boolean;
    seat_is_free: boolean;
    dropped: boolean;
    rematch_id: number | null;
    newcomer: { game_id: number; name: string } | null;
  }

  // Spell

  interface SpellingCard {
    word: string;
    shown: string;
    clue: string;
    reminder: string;
  }

  interface SpellingResult {
    word: string;
    misses: number;
    is_right: boolean;
    is_settled: boolean;
  }

  interface Marking {
    word: string;
    typed: string;
    is_right: boolean;
    pairs: { wanted: string; typed: string; is_same: boolean }[];
  }

  interface Spelling {
    id: number;
    words: string;
    language: string | null;
    unusual_letters: string[];
    max_length: number;
    card: SpellingCard | null;
    place: string;
    results: SpellingResult[];
    tries: number;
    last: Marking | null;
    verdict: string;
    advice: string;
    outcome: string;
  }

  // Statistics

  interface StatsView {
    name: string;
    tab: string;
    group: string;
    is_list: boolean;
    has_spreadsheet: boolean;
    options: string[];
  }

  interface Column {
    title: string;
    numeric: boolean;
    language?: string | null;
  }

  /** A word game that one tap starts. */
  interface Offer {
    label: string;
    request: NewGame;
  }

  interface Titled {
    title: string;
    notes: string[];
    offer?: Offer | null;
  }

  interface Table extends Titled {
    type: "table";
    columns: Column[];
    rows: (string | number)[][];
    game_ids: number[];
    more: boolean;
  }

  interface Chart extends Titled {
    type: "chart";
    values: number[];
    labels: string[];
    unit: string;
  }

  interface Calendar extends Titled {
    type: "calendar";
    first_day: string;
    counts: number[];
  }

  interface Highlights extends Titled {
    type: "highlights";
    cheers: string[];
    items: { label: string; value: string; detail: string }[];
  }

  interface Bar {
    label: string;
    value: number;
    total: number;
    text: string;
    usual: number | null;
    trend: number[];
  }

  interface Bars extends Titled {
    type: "bars";
    bars: Bar[];
  }

  interface Curve {
    label: string;
    points: [seconds: number, score: number][];
  }

  interface Moment {
    label: string;
    start: number;
    end: number;
  }

  interface Timeline extends Titled {
    type: "timeline";
    seconds: number;
    curves: Curve[];
    moments: Moment[];
  }

  interface HeatLayer {
    label: string;
    counts: number[];
  }

  interface HeatMap extends Titled {
    type: "heatmap";
    alphabet: Alphabet;
    rows: Rows;
    layers: HeatLayer[];
    missed: { word: string; path: number[] }[];
    first_tile: number;
  }

  interface WordGroups extends Titled {
    type: "wordgroups";
    groups: { head: string; words: string[] }[];
  }

  interface ReplayStep {
    at_ms: number;
    board: number;
    path: number[];
    text: string;
    score: number;
    counted: boolean;
  }

  interface Replay extends Titled {
    type: "replay";
    alphabet: Alphabet;
    boards: Rows[];
    steps: ReplayStep[];
  }

  interface MatrixRow {
    label: string;
    cells: { kind: string; detail: string }[];
    total: string;
  }

  interface Matrix extends Titled {
    type: "matrix";
    words: string[];
    rows: MatrixRow[];
    symbols: Record<string, string>;
    language: string | null;
    more: boolean;
  }

  type Section =
    | Table
    | Chart
    | Calendar
    | Highlights
    | Bars
    | Timeline
    | HeatMap
    | WordGroups
    | Replay
    | Matrix;

  // The routes, by their paths under /api

  interface Gets {
    "/paper/worksheets": Worksheets;
    "/paper/reports": { html: string; pages: number };
    "/me": Me;
    "/menu": { title: string; items: MenuItem[] }[];
    "/players": Player[];
    "/links": Link[];
    "/door": Door;
    "/network": Reach;
    "/news": News;
    [path: `/requests/${number}`]: Asking;
    "/settings": Settings;
    "/house-rules": HouseRules;
    "/lists": WordList[];
    [path: `/lists/${string}`]: ListDetails;
    "/list-form": ListForm;
    "/define": Lookup;
    [path: `/games/${number}`]: Game;
    [path: `/games/${number}/review`]: Review;
    [path: `/games/${number}/late`]: { line: string };
    "/rounds/form": { max_players: number; form: FormRow[] };
    [path: `/rounds/${number}`]: Round;
    "/daily": Daily;
    "/daily/calendar": { days: CalendarDay[]; first_day: string; today: string };
    "/rivals": Rivals;
    "/matches": Match[];
    "/matches/form": FormRow[];
    [path: `/matches/${number}`]: Match;
    [path: `/guessing/${number}`]: Guessing;
    [path: `/oxo/${number}`]: Oxo;
    "/oxo": Oxo[];
    "/seat": Oxo;
    "/seat/profiles": SeatProfile[];
    [path: `/spelling/${number}`]: Spelling;
    "/stats": StatsView[];
    [path: `/stats/${string}`]: { sections: Section[] };
  }

  /** A route that changes something. Leave out `Body` if it takes none. */
  interface Route<Reply, Body = undefined> {
    reply: Reply;
    body: Body extends undefined ? [] : [body: Body];
  }

  interface Posts {
    "/spelling": Route<Spelling, { words: string; every_word?: boolean }>;
    [path: `/spelling/${number}/tries`]: Route<Spelling, { typed: string; tries: number }>;
    "/players": Route<Player, { name: string; vocabulary?: string }>;
    [path: `/players/${number}/merge`]: Route<Player, { into: number }>;
    "/requests": Route<Asking, { name: string; vocabulary?: string }>;
    [path: `/requests/${number}/answer`]: Route<null, { let_in: boolean }>;
    "/links": Route<{ url: string }, { player?: string | null; note?: string | null }>;
    "/class/preview": Route<Roll, { text: string }>;
    "/class": Route<{ added: Named[]; account: string[] }, { text: string; vocabulary?: string }>;
    "/cards": Route<SignInCard[], { players?: number[] }>;
    [path: `/cards/${number}/replace`]: Route<SignInCard>;
    "/list-preview": Route<ListPreview, ListSource>;
    "/lists": Route<{ name: string }, ListWords & { name: string; this_week: boolean }>;
    "/network/invitation": Route<{ url: string }>;
    "/qr": Route<{ rows: string[] }, { text: string }>;
    "/house-rules": Route<{ message: string }, Rule>;
    "/daily/done": Route<Daily | null, NewGame>;
    "/games": Route<Game, NewGame>;
    [path: `/games/${number}/again`]: Route<Game, { key: string }>;
    [path: `/games/${number}/words`]: Route<WordReply, { word: string }>;
    [path: `/games/${number}/reroll`]: Route<Game, { rerolls: number }>;
    [path: `/games/${number}/hint`]: Route<{ hint: string; game: Game }>;
    [path: `/games/${number}/${"keep" | "stop"}-looking`]: Route<Game>;
    [path: `/games/${number}/${"pause" | "resume" | "quit"}`]: Route<Game>;
    "/matches": Route<Match, NewMatch>;
    [
      path: `/matches/${number}/${"join" | "leave" | "start" | "call-off" | "rematch"}`
    ]: Route<Match>;
    [path: `/matches/${number}/${"put-out" | "let-back"}`]: Route<Match, { player_id: number }>;
    [path: `/matches/${number}/link`]: Route<{ url: string; admits_newcomers: boolean }>;
    "/rounds": Route<Round, { others: string[] }>;
    [path: `/rounds/${number}/start`]: Route<Game, { game_id: number }>;
    [path: `/rounds/${number}/skip`]: Route<Round, { game_id: number }>;
    [path: `/rounds/${number}/${"end" | "again"}`]: Route<Round>;
    "/guessing": Route<Guessing, NewGuessing>;
    [path: `/guessing/${number}/guesses`]: Route<Guessing, { letter: string }>;
    [path: `/guessing/${number}/hint`]: Route<Guessing, { hints: number }>;
    "/oxo": Route<Oxo, NewOxo>;
    [path: `/oxo/${number}/moves`]: Route<Oxo, OxoMove>;
    [path: `/oxo/${number}/${"resign" | "rematch"}`]: Route<Oxo>;
    [path: `/oxo/${number}/link`]: Route<{ url: string }>;
    [path: `/seat/join?game=${number}`]: Route<Oxo, { name?: string; as_guest?: boolean }>;
    [path: `/seat/moves?game=${number}`]: Route<Oxo, OxoMove>;
    [path: `/seat/resign?game=${number}`]: Route<Oxo>;
  }

  interface Puts {
    "/me": Route<null, { name: string }>;
    "/me/name": Route<Named, { name: string; vocabulary?: string }>;
    "/door": Route<Door, Door>;
    "/network": Route<Reach, { address: string | null }>;
    "/this-week": Route<{ name: string | null }, { name: string | null }>;
  }

  interface Patches {
    [path: `/lists/${string}`]: Route<
      { name: string },
      ListWords & { name: string; version: string }
    >;
    [path: `/players/${number}`]: Route<Player, { name?: string; email?: string }>;
    "/settings": Route<Settings, SettingsChange>;
  }

  interface Deletes {
    [path: `/lists/${string}`]: Route<null>;
    "/me": Route<null>;
    [path: `/players/${number}`]: Route<null>;
    [path: `/links/${number}`]: Route<null>;
  }
}
