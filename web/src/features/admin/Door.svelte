<!-- All that an invite-only site shows without the invitation. -->
<script lang="ts">
  import { api, codeOf } from '../../lib/net/api';
  import Form from '../../lib/net/Form.svelte';
  import { me } from '../../lib/net/me.svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Field from '../account/Field.svelte';
  import Page from '../shell/Page.svelte';
  import { t } from './text';

  /** A whole link may be pasted in place of its code. */
  async function enter(field: (name: string) => string) {
    const typed = field('key');
    me.hasWrongInvitation = false;
    try {
      await api('POST invitation', { key: /invite=(\w+)/.exec(typed)?.[1] ?? typed });
    } catch (error) {
      if (codeOf(error) !== 'notInvited') throw error;
      me.hasWrongInvitation = true;
    }
    await me.refresh();
  }
</script>

<Page>
  <section class="card panel">
    <div class="face"><Avatar level={8} mood="happy" /></div>
    <hgroup>
      <h1>{t('door')}</h1>
      <p class="soft">{t('door.advice')}</p>
    </hgroup>
    <Form label={t('door.enter')} onsubmit={enter}>
      <Field
        label={t('invitationCode')}
        name="key"
        autocomplete="off"
        autocapitalize="characters"
      />
      {#if me.hasWrongInvitation}<p class="warning" role="alert">{t('door.wrong')}</p>{/if}
    </Form>
    <a class="link" href="admin">{t('door.admin')}</a>
  </section>
</Page>

<style>
  section {
    place-self: center;
    width: min(100%, 27rem);
  }

  .face {
    justify-self: center;
    width: 7rem;
  }

  hgroup {
    display: grid;
    gap: var(--space-2);
    text-align: center;
  }

  h1 {
    font-size: 1.6rem;
  }

  a {
    display: grid;
    place-items: center;
    min-height: var(--touch-target);
  }
</style>
