import { expect, test } from 'vitest';
import { toDirectedGraph } from 'xstate/graph';
import { matchMachine } from '../src/match/machine.ts';

const nameOf = (node) => node.key;

function labelOf({ eventType, guard }) {
  const event = eventType
    .replace(/^xstate\.after\.(\w+).*/, 'after $1')
    .replace(/^xstate\.(done|error).*/, '$1');
  return [event, typeof guard === 'string' && `[${guard}]`].filter(Boolean).join(' ');
}

function linesOf({ stateNode, children }) {
  const transitions = [...stateNode.transitions.values(), stateNode.always ?? []]
    .flat()
    .filter((transition) => transition.target);
  const arrows = transitions.map((transition) => {
    const from = stateNode.parent ? nameOf(stateNode) : 'anywhere';
    return `${from} --> ${nameOf(transition.target[0])}${labelOf(transition) && `: ${labelOf(transition)}`}`;
  });
  if (children.length === 0) return { states: [nameOf(stateNode)], arrows };
  const inner = children.map(linesOf);
  const body = [
    `[*] --> ${nameOf(stateNode.initial.target[0])}`,
    ...inner.flatMap(({ states }) => states),
  ];
  return {
    states: stateNode.parent
      ? [`state ${nameOf(stateNode)} {`, ...body.map((line) => `  ${line}`), '}']
      : body,
    arrows: [...arrows, ...inner.flatMap((each) => each.arrows)],
  };
}

test('the statechart in the docs is drawn from the machine', async () => {
  const { states, arrows } = linesOf(toDirectedGraph(matchMachine));
  const page = [
    '# The statechart',
    '',
    'This is drawn from `packages/web/src/match/machine.ts` by a test. `npx vitest run -u` in `packages/web` draws it again.',
    '',
    '```mermaid',
    'stateDiagram-v2',
    ...[...states, ...arrows].map((line) => `  ${line}`),
    '```',
    '',
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../../../docs/statechart.md');
});
