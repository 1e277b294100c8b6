import { pick, type Random } from '../games/index.js';
import { isAliasTaken } from '../store/entries.js';
import type { Db } from '../store/tables.js';

const QUALITIES =
  `Agile Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Dapper Daring Eager Fearless Gentle
  Golden Handy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polar Sunny Swift Witty`.split(/\s+/);
const ANIMALS = `Alpaca Badger Bison Condor Dolphin Eagle Falcon Finch Fox Gazelle Gecko Hare Heron Ibis Jaguar Kiwi
  Koala Lemur Lynx Marmot Narwhal Ocelot Orca Otter Owl Panda Penguin Puffin Robin Tiger Toucan Wombat`.split(/\s+/);
const TRIES_WITHOUT_NUMBER = 3;

/** Drawn by chance, so an alias tells nothing of who joined when. A crowded contest adds numbers. */
export async function drawAlias(db: Db, contestId: string, random: Random): Promise<string> {
  for (let tries = 1; ; tries++) {
    const number = tries > TRIES_WITHOUT_NUMBER ? ` ${2 + random(98)}` : '';
    const alias = `${pick(QUALITIES, random)} ${pick(ANIMALS, random)}${number}`;
    if (!(await isAliasTaken(db, contestId, alias))) return alias;
  }
}
