import { InteractionType } from 'discord.js';
import { commandData, type OptionValues } from './command-data.js';
import { offeredTo, type Runnable } from './commands.js';
import type { Button, Modal, Select } from './component-schema.js';
import { ClientRefusal } from './errors.js';
import { type Delivery, type Pending, sendInteraction } from './interaction.js';
import { type FieldValue, modalData } from './modal-data.js';
import type { Actor, Message } from './model.js';
import type { World } from './world.js';

export function controlsOf(message: Message | undefined): (Button | Select)[] {
  return message?.components.flatMap((row) => row.components) ?? [];
}

/** Discord's client as one user has it open in one channel. It refuses what the real one would not send. */
export class Seat {
  constructor(
    readonly world: World,
    readonly actor: Actor,
  ) {}

  get commands(): Runnable[] {
    return offeredTo(this.actor, this.world.commands);
  }

  run(name: string, values: OptionValues, delivery?: Delivery): Pending {
    const data = this.#commandData(name, values);
    return sendInteraction(this, { ...delivery, type: InteractionType.ApplicationCommand, data, commandName: name });
  }

  suggest(name: string, values: OptionValues, focused: string): Pending {
    const data = this.#commandData(name, values, focused);
    return sendInteraction(this, { type: InteractionType.ApplicationCommandAutocomplete, data });
  }

  /** Takes any id, as a button left by an older release of the bot would send. */
  press(source: Message, customId: string, delivery?: Delivery): Pending {
    return this.#use(source, { component_type: 2, custom_id: customId }, delivery);
  }

  choose(source: Message, customId: string, values: readonly string[], delivery?: Delivery): Pending {
    const select = controlsOf(source).find((control) => control.custom_id === customId);
    if (select?.type !== 3 || select.disabled) throw new ClientRefusal('The message has no such live select.');
    const allOffered = values.every((value) => select.options.some((option) => option.value === value));
    if (!allOffered || values.length < (select.min_values ?? 1) || values.length > (select.max_values ?? 1)) {
      throw new ClientRefusal(`The select does not allow the choice "${values.join(', ')}".`);
    }
    return this.#use(source, { component_type: 3, custom_id: customId, values }, delivery);
  }

  /** `source` is the message whose component opened the modal. */
  submit(modal: Modal, values: readonly FieldValue[], source: Message | undefined, delivery?: Delivery): Pending {
    const data = modalData(modal, values);
    return sendInteraction(this, { ...delivery, type: InteractionType.ModalSubmit, data, source });
  }

  canSee(message: Message): boolean {
    return (message.privateTo ?? this.actor.user.id) === this.actor.user.id;
  }

  #use(source: Message, data: object, delivery?: Delivery): Pending {
    if (!this.canSee(source)) throw new ClientRefusal("That message is someone else's private one.");
    return sendInteraction(this, { ...delivery, type: InteractionType.MessageComponent, data, source });
  }

  #commandData(name: string, values: OptionValues, focused?: string): object {
    const runnable = this.commands.find((offered) => offered.name === name);
    if (!runnable) throw new ClientRefusal(`/${name} is not offered to ${this.actor.user.name} in this channel.`);
    return commandData(this.world, this.actor.channel, runnable, values, focused);
  }
}
