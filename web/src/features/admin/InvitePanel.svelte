<!-- How people get in, and who may. -->
<script lang="ts">
  import CopyField from '../../lib/net/CopyField.svelte';
  import { me } from '../../lib/net/me.svelte';
  import { loadOnlineModule } from '../../lib/net/module';
  import { shareUrl } from '../../lib/net/shareUrl';
  import Unreachable from '../../lib/net/site/Unreachable.svelte';
  import { explain } from '../../lib/net/text';
  import ConfirmButton from '../../lib/ui/ConfirmButton.svelte';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import QrCode from '../online/QrCode.svelte';
  import { changeSettings } from './settings';
  import SettingSwitch from './SettingSwitch.svelte';
  import { t } from './text';

  const url = $derived(shareUrl('./'));
  const { invitation, hasGeneratedNames } = $derived(me.site);
  let failure: unknown = $state.raw();

  function replace() {
    failure = undefined;
    changeSettings({ replacesInvitation: true }).catch((error) => (failure = error));
  }
</script>

<section class="card panel">
  <h2>{t('invite')}</h2>
  <p class="soft small">{t('invite.advice')}</p>
  <div class="picture">
    {#await loadOnlineModule() then}<QrCode text={url} label={t('qrCode')} />{:catch}<LoadFailed
      />{/await}
  </div>
  <CopyField label={t('siteLink')} text={url} />
  <Unreachable />
  <SettingSwitch setting="isInviteOnly" isOn={invitation !== null} />
  {#if invitation}
    <div class="row">
      <p>
        <span class="soft small">{t('invitationCode')}</span><br />
        <strong class="code">{invitation.replace(/^.{5}/, '$&-')}</strong>
      </p>
      <ConfirmButton label={t('replace')} warning={t('replace.advice')} onclick={replace} />
    </div>
    {#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
  {/if}
  <SettingSwitch setting="hasGeneratedNames" isOn={hasGeneratedNames} />
</section>

<style>
  .picture {
    justify-self: center;
    width: min(100%, 14rem);
    aspect-ratio: 1;
  }

  .row {
    flex-wrap: wrap;
  }

  .code {
    color: var(--accent-text);
    font-size: var(--text-l);
    letter-spacing: 0.06em;
  }
</style>
