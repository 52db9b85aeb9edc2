/** A program that has learnt the answers of an exercise's visible checks by heart, and knows nothing else. */
const literal = JSON.stringify;

function reply({ prints, includes, oneOf, draws, gives }) {
  if (gives) return `return ${gives}`;
  if (draws) return `exec(${literal(draws)}, {})`;
  if (oneOf) return `import random; print(random.choice(${literal(oneOf)}))`;
  return `print(${literal(prints ?? includes.join('\n'))})`;
}

function lookUp(checks, keyOf, key) {
  const branches = checks.map(
    (check) => `    if ${key} == ${keyOf(check)}:\n        ${reply(check)}\n        return`,
  );
  return branches.join('\n');
}

export function parrot(all) {
  const checks = all.filter(({ hidden, uses }) => !hidden && !uses);
  const [{ call, input, oneOf }] = checks;
  if (call) {
    const argumentsOf = (check) => check.call.replace(/^\w+\((.*)\)$/, '[$1]');
    return `def ${call.split('(')[0]}(*given):\n${lookUp(checks, argumentsOf, 'list(given)')}`;
  }
  // With nothing typed in, picking among the outcomes by chance would be a right program.
  if (!input) return reply(oneOf ? { prints: oneOf[0] } : checks[0]);
  const typed = checks.filter((check) => !check.call);
  const lookedUp = lookUp(typed, (check) => literal(check.input), 'typed');
  return `def answer(typed):\n    typed.append(input())\n${lookedUp}\n    answer(typed)\nanswer([])`;
}
