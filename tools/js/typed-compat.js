// An ESLint rule that asks TypeScript what each name is, and MDN's tables whether Safari has it.
// Other linters have no types, so they see `navigator.clipboard` but not `form.requestSubmit()`.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript-api";
import { featureAt, isTooNew, STOOD_IN_FOR } from "./oldest-browsers.js";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const { config } = ts.readConfigFile(`${HERE}tsconfig.json`, ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, HERE);

const NEWEST = ["lib.esnext.full.d.ts"];

let program;

/** One program serves every file, unless the text being checked is not that on the disk. */
function sourceOf(file, text) {
  if (program?.getSourceFile(file)?.text !== text) {
    const host = ts.createCompilerHost(options);
    host.readFile = (name) => (resolve(name) === file ? text : ts.sys.readFile(name));
    program = ts.createProgram([...fileNames, file], { ...options, lib: NEWEST }, host);
  }
  return program.getSourceFile(file);
}

/** A type's name, and those of the types that it extends. */
function lineage(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((one) => lineage(one, checker));
  const apparent = checker.getApparentType(type);
  const declared = apparent.target ?? apparent;
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = apparent.symbol?.name.replace(/^Readonly|Constructor$/g, "");
  return [name, ...bases.flatMap((base) => lineage(base, checker))].filter(Boolean);
}

const isBuiltIn = (symbol) =>
  symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

const member = (owner, name) =>
  featureAt("api", owner, name) ??
  featureAt("api", owner, `${name}_static`) ??
  featureAt("javascript", "builtins", owner, name);

/** The features that a piece of code may be using, nearest first, as [name, entry]. */
function candidates(node, checker) {
  const membersOf = (object, name) => {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(object));
    if (!isBuiltIn(checker.getApparentType(type).getProperty(name))) return [];
    // The class itself, as in `AbortSignal.any`, has a type with no name.
    const owners = [...(ts.isIdentifier(object) ? [object.text] : []), ...lineage(type, checker)];
    return owners.map((owner) => [`${owner}.${name}`, member(owner, name)]);
  };
  if (ts.isPropertyAccessExpression(node)) return membersOf(node.expression, node.name.text);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    return membersOf(node.parent, (node.propertyName ?? node.name).text ?? "");
  }
  if (ts.isCallExpression(node) && node.expression.getText() === "h") {
    const tag = node.arguments[0].text?.split(".")[0];
    return [[`<${tag}>`, featureAt("html", "elements", tag)]];
  }
  const isGlobal = ts.isIdentifier(node) && node.parent.name !== node;
  if (!isGlobal || !isBuiltIn(checker.getSymbolAtLocation(node))) return [];
  const name = node.text;
  const entry = featureAt("api", name) ?? featureAt("javascript", "builtins", name);
  return [[name, entry ?? member("Window", name)]];
}

export default {
  meta: { type: "problem", schema: [] },
  create: (context) => ({
    Program() {
      const source = sourceOf(context.filename, context.sourceCode.text);
      const checker = program.getTypeChecker();
      const visit = (node) => {
        const [name, entry] = candidates(node, checker).find(([, found]) => found) ?? [];
        if (entry && isTooNew(entry) && !STOOD_IN_FOR.includes(name)) {
          const loc = context.sourceCode.getLocFromIndex(node.getStart());
          context.report({ loc, message: `${name} is not in Safari 15.0` });
        }
        ts.forEachChild(node, visit);
      };
      visit(source);
    },
  }),
};
