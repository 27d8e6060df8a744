import { askOnce } from '@boneyard/client';
import { MAX_NAME } from '@boneyard/dealer/room';
import type { Command } from 'commander';
import { botFor, nameOf, parsePlayer } from '../players.ts';
import { playInRoom } from '../room/play-in-room.ts';
import { takePlace } from '../room/take-place.ts';
import { interruption, timeoutOption } from './options.ts';

interface Flags {
  readonly code?: string;
  readonly name?: string;
  readonly timeout: number;
}

/** A command line is not for the other players to read. */
function defaultName(player: string): string {
  return nameOf(player).startsWith('exec:') ? 'Bot' : nameOf(player).slice(0, MAX_NAME);
}

async function join(link: string, player: string, flags: Flags): Promise<void> {
  const place = await takePlace(link, flags.name ?? defaultName(player), flags.code);
  const bot = botFor(player, flags.timeout);
  try {
    const { message, isFault } = await playInRoom(place, bot, interruption(), console.log);
    (isFault ? console.error : console.log)(`Leaving the room: ${message}`);
    if (isFault) process.exitCode = 1;
  } finally {
    // The computer takes the seat, so that nobody is left waiting.
    const leaving = askOnce(place.server, 'leave', { room: place.room, secret: place.kept.secret });
    await Promise.all([leaving, bot.stop()]);
  }
}

export function addJoinCommand(program: Command): void {
  program
    .command('join')
    .description('seat a player in a room')
    .argument('<link>', "the room's link, or with --code its server's address")
    .argument('<player>', 'a player', parsePlayer)
    .option('--code <code>', "the room's code")
    .option('--name <text>', 'the name that the others see')
    .addOption(timeoutOption())
    .action(join);
}
