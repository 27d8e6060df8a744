import { expect, test } from 'vitest';
import { faultsOf } from '../plugins/check-messages.ts';
import { policyFor } from '../plugins/security-policy.ts';

const source = {
  a: { message: '<0>{name}</0> has {count, plural, one {# tile} other {# tiles}}' },
};

test.each([
  [undefined, /is not extracted/],
  [{ translation: '' }, /has no translation/],
  [{ translation: '<0>{nombre}</0> tiene {count} fichas' }, /must keep exactly these placeholders/],
  [{ translation: '{name} tiene {count} fichas' }, /must keep exactly these placeholders/],
])('the build refuses the catalog entry %j', (entry, fault) => {
  expect(faultsOf('es', source, { a: entry })).toEqual([expect.stringMatching(fault)]);
});

test('a language that is not called complete may lack a message, but not a placeholder', () => {
  expect(
    [{}, { a: { translation: '' } }].flatMap((entries) => faultsOf('pt', source, entries)),
  ).toEqual([]);
  expect(faultsOf('pt', source, { a: { translation: '{nome}' } })).toHaveLength(1);
});

test('the build accepts a translation with its own order and plural forms', () => {
  const translation =
    '{count, plural, one {Una ficha} many {# de fichas} other {# fichas}}: <0>{name}</0>';
  expect(faultsOf('es', source, { a: { translation } })).toEqual([]);
});

test('the policy admits the rooms server that the build names, and no other', () => {
  expect(policyFor()).not.toContain('//');
  expect(policyFor('https://rooms.example.org/').match(/\S+\/\/[^\s;]+/g)).toContain(
    'wss://rooms.example.org',
  );
  expect(() => policyFor('rooms.example.org')).toThrow('VITE_ROOMS_SERVER');
});
