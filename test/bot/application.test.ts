import { expect, test } from 'vitest';
import { areSameCommands } from '../../src/bot/application.js';

const choices = [
  { name: 'Easy', value: 0, name_localizations: { fr: 'Facile' } },
  { name: 'Hard', value: 1 },
];
const option = { type: 4, name: 'level', description: 'Level', min_value: 0, choices };
const play = { name: 'play', description: 'Play', contexts: [0, 1], integration_types: [0, 1], options: [option] };
const help = { name: 'help', description: 'Help', contexts: [0], integration_types: [0] };

test('what Discord adds, leaves out or reorders is no difference', () => {
  const added = { id: '1', application_id: '2', version: '3', type: 1, nsfw: false, dm_permission: true };
  const sent = [
    { ...play, options: [{ ...option, required: false, autocomplete: undefined }] },
    { ...help, options: [], name_localizations: {} },
  ];
  const listed = [
    { ...added, ...help, default_member_permissions: null, name_localizations: null },
    { ...added, ...play, contexts: [1, 0], options: [{ name_localized: 'level', ...option }] },
  ];
  expect(areSameCommands(sent, listed)).toBe(true);
  expect(areSameCommands(sent, listed.slice(1))).toBe(false);
});

test.each([
  { description: 'Plays' },
  { description_localizations: { fr: 'Jouer' } },
  { default_member_permissions: '0' },
  { contexts: [0] },
  { integration_types: [0] },
  { options: [] },
  { options: [{ ...option, required: true }] },
  { options: [{ ...option, min_value: undefined }] },
  { options: [{ ...option, choices: choices.toReversed() }] },
  { options: [{ ...option, choices: [{ name: 'Easy', value: 0 }, choices[1]] }] },
])('%j is a difference', (change) => {
  expect(areSameCommands([play], [{ ...play, ...change }])).toBe(false);
});
