import { describe, expect, test } from 'vitest';
import { holdTerm } from './fill-support.js';

describe('a Moodle gradebook', () => {
  const request = { format: 'moodle', contest: 'all', points: 10 };
  const ROWS = ['Ada,L,S001,ada@uni.example,-,-,-,1790000000', 'Bob,M,S002,bob@uni.example,-,-,-1.50,1790000000'];

  test.each([
    [
      'First name,Last name,ID number',
      'Email address',
      'Week 1 (Percentage)',
      'Quiz: Week 1 (Real)',
      'Week 2 (Real)',
      'Last downloaded from this course',
    ],
    [
      'Prénom,Nom,Numéro d’identification',
      'Adresse de courriel',
      'Week 1 (Pourcentage)',
      'Test : Week 1 (Brut)',
      'Week 2 (Brut)',
      'Dernier téléchargement',
    ],
    [
      'Etunimi,Sukunimi,Tunnistenumero',
      'Sähköposti',
      'Koe',
      'Tentti: Week 1 (Pisteet)',
      'Week 2 (Pisteet)',
      'Viimeksi ladattu',
    ],
  ])('headed %s keeps its headings, marks and time', async (names, email, other, ...headings) => {
    const { send } = await holdTerm(['s001', 'bob'], ['s001', 'bob']);
    const gradebook = [[names, email, other, ...headings].join(), ...ROWS];
    expect((await send(gradebook, request)).rows).toEqual([
      [email, ...headings].join(),
      'ada@uni.example,10,10,1790000000',
      'bob@uni.example,10,-1.50,1790000000',
    ]);
    expect(await send(gradebook, { ...request, points: undefined })).toEqual({ refused: 'points-needed' });
  });

  test.each([
    ['Devoir\u00a0Week 1 (Brut)', true],
    ['Paquetage SCORM\u00a0Week 1 (Brut)', true],
    ['作业：Week 1 (实数)', true],
    ['Test\u00a0Révisions : Week 1 (Brut)', false],
    ['Test\u00a0Chapitre 1\u00a0: Week 1 (Brut)', false],
    ['Révisions : Week 1 (Brut)', false],
    ['Chapter 1: Week 1 (Real)', false],
    ['Quiz: Revision: Week 1 (Real)', false],
  ])('has the contest in the column %s: %s', async (heading, isIt) => {
    const { send } = await holdTerm(['ada']);
    const { rows, text } = await send([`Email address,${heading}`, 'ada@uni.example,-'], request);
    expect(rows?.at(-1)).toBe(isIt ? 'ada@uni.example,10' : undefined);
    expect(text.includes(`in the column “${heading}”`)).toBe(isIt);
  });

  test('with colons between its cells keeps its marks', async () => {
    const { send } = await holdTerm(['ada', 'bob']);
    const gradebook = [
      '"First name":"Email address":"Quiz: Week 1 (Real)":"Last downloaded from this course"',
      'Ada:ada@uni.example:-:1790000000',
      'Bob:bob@uni.example:4,50:1790000000',
    ];
    expect((await send(gradebook, request)).rows.slice(1)).toEqual(['ada@uni.example,10,1790000000']);
  });

  test('keeps its time beside a column that the teacher added', async () => {
    const { send } = await holdTerm(['ada']);
    const gradebook = [
      'Email address,Week 1 (Real),Last downloaded from this course,Notes,',
      'ada@uni.example,-,1790000000,ill,',
    ];
    expect((await send(gradebook, request)).rows.at(-1)).toBe('ada@uni.example,10,1790000000');
  });

  test('is not mistaken for a table that ends in student numbers of ten digits', async () => {
    const { send } = await holdTerm(['2027000001']);
    const table = ['Nimi,Ryhmä,Numero', 'Ada L,A,2027000001', 'Bob M,A,2027000002'];
    expect(await send(table, request)).toEqual({ refused: 'term-needs-gradebook' });
  });

  test('in percentages is refused', async () => {
    const { send } = await holdTerm(['ada']);
    const gradebook = ['Email address,Week 1 (Percentage)', 'ada@uni.example,80.00 %'];
    expect(await send(gradebook, request)).toEqual({ refused: 'column-not-points' });
  });
});
