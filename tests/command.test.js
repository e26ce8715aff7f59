// check, solve and replay, and the command's manners.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import test from "node:test";
import { COMMAND, overprint, read, scratch, write } from "./support/command.js";
import { readJson, record, stageFile } from "./support/rooms.js";

const paper05 = resolve(stageFile("paper-05"));

test("every subcommand has help with an example, and bad usage exits 2", () => {
  const overview = overprint("--help").stdout;
  for (const name of [
    "play",
    "check",
    "prove",
    "solve",
    "replay",
    "reach",
    "needs",
    "route",
    "import",
    "export",
    "compile",
  ]) {
    const { status, stdout } = overprint(name, "--help");
    assert.equal(status, 0);
    assert.match(stdout, new RegExp(`example: overprint ${name} `));
    assert.match(overview, new RegExp(`^  ${name} `, "m"));
  }
  assert.match(overprint("help", "solve").stdout, /^usage: overprint solve/);
  const misuses = [
    [],
    ["dance"],
    ["check"],
    ["check", "a", "--fast"],
    ["export", paper05],
    ["export", write("self.json", "{}"), "-o", "self.json"],
    ["play", "--port", "high"],
    ["solve", paper05, "--seconds", "soon"],
    ["solve", paper05, "--abilities", "flight"],
    ["solve", paper05, "--waypoint", "3"],
    ["solve", paper05, "-o", "both.json", "--solution", "both.json"],
    ["export", paper05, write("paper-05.json", "{}"), "-o", "books"],
  ];
  for (const words of misuses) assert.equal(overprint(...words).status, 2, words.join(" "));
  assert.equal(overprint("check", "absent.json").status, 1);
});

test("a file of the wrong kind or encoding gets one line that says so", () => {
  const files = [
    [resolve("tests/fixtures/solution-v1.json"), "is a solution, not a stage"],
    [resolve("tests/fixtures/replay-fixed.json"), "is a replay, not a stage"],
    [resolve("tests/fixtures/pack-v1.json"), "is a pack of rooms, not a stage"],
    [resolve("assets/world.json"), "is a world, not a stage"],
    [write("book.json", "PK\x03\x04"), "is a workbook, not a stage"],
    [
      write("latin.json", Buffer.from('{\n"idea": "café"}', "latin1")),
      "is not UTF-8 text, on line 2",
    ],
  ];
  for (const command of ["check", "solve", "prove", "compile"]) {
    const wrong = files.filter(([file]) => command !== "check" || !file.includes("pack-v1"));
    const lines = overprint(command, ...wrong.map(([file]) => file)).said.split("\n");
    for (const [index, [file, cause]] of wrong.entries())
      assert.ok(lines[index].startsWith(`${file}: ${cause}`), `${command}: ${lines[index]}`);
  }
  assert.match(overprint("replay", paper05).said, /^\S+: is a stage, not a replay; .*\n$/);
});

test("a slip in a flag, a waypoint or a move's thing is named", () => {
  assert.match(
    overprint("solve", paper05, "--flags", "opne", "--waypoint", "300,3").stderr,
    /uses no flag called opne.*waypoint 1 is outside it/s,
  );
  const runs = [{ to: "east", moves: [{ grab: "cueb" }] }];
  const slip = write("slip.json", { version: 1, stage: "paper-05", runs });
  assert.match(overprint("prove", paper05, "--solution", slip).stderr, /has no "cueb"/);
});

test("solve goes to an ending where there is no exit, and prove tracks the way by its ticks", () => {
  const stage = write("ends.json", {
    version: 1,
    id: "ends",
    grid: ["...........", ".S.......T.", "###########"],
    things: [
      { kind: "start", at: "S" },
      { kind: "trigger", at: "T", cutscene: "c" },
    ],
    cutscenes: [{ id: "c", lock: true, commands: [{ end: "early" }] }],
  });
  assert.match(overprint("solve", stage, "--solution", "ways/").stdout, /to "t"/);
  assert.match(overprint("prove", stage).stderr, /has no solution at .*--solution/);
  assert.match(
    overprint("prove", stage, "--solution", "ways/ends.json", "--track").stdout,
    /^ {2}6:2\.\d,2\.0 12:/m,
  );
});

test("play outlives a request for an odd path", async (context) => {
  const server = spawn("node", [COMMAND, "play", paper05, "--port", "0"]);
  context.after(() => server.kill());
  const [url] = String(await once(server.stdout, "data")).match(/http\S+/);
  await fetch(`${url}/`);
  assert.match(await (await fetch(`${url}?again`)).text(), /stage-feed/);
});

test("check reports every problem at once, each with its file and place", () => {
  const stage = {
    version: 1,
    id: "faults",
    grid: ["#######", "#.....E", "#.....E", "#######"],
    things: [
      { kind: "start", id: "in", at: [0, 2] },
      { kind: "exit", at: "E", to: "nowhere/west" },
      { kind: "teapot", at: [2, 2] },
      { kind: "gate", logic: "not", at: [0, 0] },
      { kind: "prompt", at: [2, 2], text: "no.such" },
    ],
    wires: [{ from: "ghost", to: "in" }],
    cutscenes: [{ id: "c", commands: [{ dialog: "no.line", speaker: "proofreader" }] }],
    scenery: [{ art: "unicorn" }],
  };
  const { status, stdout } = overprint("check", write("faults.json", stage));
  assert.equal(status, 1);
  const expected = [
    "things[0]: the player would start inside a wall",
    'things[1]: leads nowhere: there is no room "nowhere"',
    'things[2].kind: "teapot" is not one of',
    "things[3]: this gate dangles",
    'things[4]: there is no text "no.such" in text/zh.json',
    'wires[0]: there is no thing with the id "ghost"',
    'cutscenes[0].commands[0]: there is no text "no.line"',
    'scenery[0]: the zone "paper-store" has no art called "unicorn"',
  ];
  for (const line of expected)
    assert.ok(stdout.includes(`faults.json: ${line}`), `${line}\n${stdout}`);
});

test("check on a campaign finds a lost translation, a wrong entrance and a broken solution", () => {
  cpSync("assets", join(scratch, "copy"), { recursive: true });
  const edit = (file, from, to) => write(file, read(file).replace(from, to));
  edit("copy/text/zh.json", '"menu.resume"', '"menu.resumé"');
  edit("copy/stages/paper-02.json", "paper-03/west", "paper-03/north");
  edit("copy/solutions/paper-05.json", '"drop"', '"grab"');
  const { problems } = JSON.parse(overprint("check", "copy", "--json").stdout);
  assert.equal(problems.length, 4, problems.join("\n"));
  assert.match(
    problems.join("\n"),
    /"menu.resume" in text\/zh.json.*has no entrance "north".*moves\[\d\]: the player got stuck/s,
  );
});

test("solve writes a replay that verifies and a solution that plays", () => {
  const { status, stdout } = overprint(
    "solve",
    paper05,
    "--seconds",
    "120",
    "-o",
    "run.json",
    "--solution",
    "way.json",
    "--json",
  );
  assert.equal(status, 0);
  assert.ok(JSON.parse(stdout).successes >= 18 && JSON.parse(stdout).mechanics.includes("cube"));
  assert.match(
    overprint("replay", "run.json").stdout,
    /verified: \d+ ticks in paper-05, leaving by "east"/,
  );
  assert.deepEqual(record(paper05, join(scratch, "way.json")), [JSON.parse(read("run.json"))]);
});

test("running out of time shows progress, says not found, and writes nothing", () => {
  for (const handicap of [
    ["--without", "cube"],
    ["--abilities", "none"],
  ]) {
    const { status, stderr } = overprint(
      "solve",
      paper05,
      ...handicap,
      "--seconds",
      "1.2",
      "-o",
      "never.json",
    );
    assert.equal(status, 1);
    assert.match(stderr, /searching.*places kept.*not found/s);
    assert.doesNotMatch(stderr, /impossible/);
    assert.ok(!existsSync(join(scratch, "never.json")));
  }
});

test("replay names the first tick at which it diverges", () => {
  const stage = readJson("tests/fixtures/stage-v1.json");
  const replay = readJson("tests/fixtures/replay-fixed.json");
  assert.equal(
    overprint("replay", write("fixed.json", replay), "--stage", write("stage.json", stage)).status,
    0,
  );

  const tampered = structuredClone(replay);
  tampered.inputs[1][2] = 1;
  const { status, said } = overprint(
    "replay",
    write("tampered.json", tampered),
    "--stage",
    "stage.json",
  );
  assert.equal(status, 1);
  assert.match(said, new RegExp(`diverges at tick ${replay.inputs[0][0] + 1}$`, "m"));

  stage.grid[13] = `${stage.grid[13].slice(0, 4)}#${stage.grid[13].slice(5)}`;
  assert.match(
    overprint("replay", "fixed.json", "--stage", write("moved.json", stage)).said,
    /diverges at tick 1\d: moved.json is not the stage/,
  );
  assert.match(
    overprint("replay", write("lost.json", { ...replay, stage: "mine" })).said,
    /give its file with --stage/,
  );
});

test("the packed command works outside the checkout", () => {
  execFileSync("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", scratch]);
  const filename = `overprint-${readJson("package.json").version}.tgz`;
  execFileSync("tar", ["-xf", filename], { cwd: scratch });
  const installed = join(scratch, "package");
  const { bin, dependencies } = readJson(join(installed, "package.json"));
  for (const name of Object.keys(dependencies)) {
    mkdirSync(join(installed, "node_modules", name, ".."), { recursive: true });
    symlinkSync(resolve("node_modules", name), join(installed, "node_modules", name));
  }
  const run = (...words) =>
    execFileSync(join(installed, bin.overprint), words, { cwd: scratch, encoding: "utf8" });
  run("export", write("mine.json", readJson(paper05)), "-o", "mine.xlsx");
  assert.match(run("check", "mine.json", "mine.xlsx"), /2 rooms, 0 problems/);
  assert.ok(existsSync(join(installed, "dist/index.html")));
});

test("--language zh gives problems in Chinese, and --json has their data in any language", () => {
  const file = write("unknown.json", { ...readJson(paper05), abilities: ["fly"] });
  const inChinese = [
    [["check", file], 1, /^unknown.json：abilities\[0\]：“fly”不在可选范围内：first-portal、/],
    [["compile", "gone.xlsx"], 1, /^gone.xlsx：无法读取：没有这个文件\n$/],
    [["export", file], 2, /^overprint: 需要 --output（-o）\nusage/],
    [["reach", "--abilities", "fly"], 2, /^overprint: --abilities\[0\]：“fly”不在/],
  ];
  for (const [words, status, said] of inChinese) {
    for (const all of [
      [...words, "--language", "zh"],
      ["--language=zh", ...words],
    ]) {
      const result = overprint(...all);
      assert.equal(result.status, status);
      assert.match(result.said, said);
    }
  }
  const [en, zh] = ["en", "zh"].map((language) =>
    JSON.parse(overprint("check", file, "--json", "--language", language).stdout),
  );
  assert.match(
    en.problems[0],
    /^unknown.json: abilities\[0\]: "fly" is not one of: first-portal, /,
  );
  assert.match(zh.problems[0], inChinese[0][2]);
  assert.deepEqual(zh.problemData, en.problemData);
  const [{ args, ...rest }] = en.problemData;
  assert.deepEqual(rest, { code: "unknown_choice", file, path: ["abilities", 0] });
  assert.equal(args.text, "fly");
  assert.equal(overprint("check", file, "--language", "fr").status, 2);
});
