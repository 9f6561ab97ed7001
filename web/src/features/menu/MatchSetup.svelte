<!-- The dialog that asks for a mode's options before it starts. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { me } from '../../lib/net/me.svelte';
  import { t } from '../../lib/i18n';
  import { settings } from '../../lib/storage/settings';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import PlayerFields from '../shell/profile/PlayerFields.svelte';
  import NameField from '../../lib/ui/NameField.svelte';
  import Stepper from '../../lib/ui/Stepper.svelte';
  import { MAX_WINS_OFFERED, type Choices, type ModeKind } from '../play/modes';
  import { localAvatar } from '../play/names';
  import WithToy from '../shell/profile/WithToy.svelte';
  import RivalPicker from './RivalPicker.svelte';

  interface Props {
    kind: ModeKind;
    choices: Choices;
    href: string;
    /** The game's own options for its CPUs. */
    rivals?: Snippet;
    onclose: () => void;
  }
  let { kind, choices = $bindable(), href, rivals, onclose }: Props = $props();
</script>

<Dialog title={t(`mode.${kind}`)} oncancel={onclose}>
  {#if kind === 'free'}
    <RivalPicker label={t('rival')} bind:level={choices.level} />
  {:else if kind === 'watch'}
    <RivalPicker label={t('leftRival')} bind:level={choices.watchLeft} />
    <RivalPicker label={t('rightRival')} bind:level={choices.watchRight} />
  {:else}
    <PlayerFields />
    <WithToy bind:avatar={() => localAvatar(1), (avatar) => (settings.secondAvatar = avatar)}>
      {#if me.site.hasGeneratedNames}{t('secondName')}{:else}
        <NameField label={t('secondName')} bind:value={settings.secondName} />
      {/if}
    </WithToy>
  {/if}
  {#if kind !== 'duo'}{@render rivals?.()}{/if}
  <Stepper label={t('winsNeeded')} max={MAX_WINS_OFFERED} bind:value={choices.firstTo} />
  <a class="button primary" {href}><Icon name="play" />{t('start')}</a>
</Dialog>
