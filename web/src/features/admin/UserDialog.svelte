<!-- All that an admin can do to one user. Each task says what it does, and asks once more. -->
<script lang="ts">
  import type { Credentials } from '$generated/types/Credentials';
  import type { GeneratedName } from '$generated/types/GeneratedName';
  import type { ManagedScore } from '$generated/types/ManagedScore';
  import type { UserDetails } from '$generated/types/UserDetails';
  import { onMount, untrack } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import { language } from '../../lib/i18n/translator';
  import { api } from '../../lib/net/api';
  import CopyField from '../../lib/net/CopyField.svelte';
  import Form from '../../lib/net/Form.svelte';
  import { me, profileHref } from '../../lib/net/me.svelte';
  import { explain } from '../../lib/net/text';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Field from '../account/Field.svelte';
  import { t as account } from '../account/text';
  import { formatScore } from '../play/figures';
  import { playerName } from '../play/names';
  import Entry from './Entry.svelte';
  import { act } from '../../lib/net/polled.svelte';
  import { t } from './text';
  import { describeBoard, describeUser, type Selection, type Task } from './users';

  const props: Selection & { onclose: () => void } = $props();

  const REQUESTS = {
    rename: ['POST', 'name'],
    ban: ['POST', 'ban'],
    unban: ['DELETE', 'ban'],
    password: ['POST', 'password'],
    token: ['POST', 'password'],
    grant: ['POST', 'admin'],
    revoke: ['DELETE', 'admin'],
  } as const;

  let details: UserDetails | undefined = $state.raw();
  let failure: unknown = $state.raw();
  /** A score stands for the task of removing it. */
  let task: Task | ManagedScore | undefined = $state.raw(untrack(() => props.task));
  let done: Task | 'removeScore' | undefined = $state();
  let credentials: Credentials | undefined = $state.raw();
  let suggestion = $state('');

  const user = $derived(details?.user);
  const tasks: Task[] = $derived.by(() => {
    if (!user) return [];
    if (user.id === me.user?.id) return ['rename', 'revoke'];
    if (user.isBanned) return ['rename', 'unban'];
    if (user.isBot) return ['rename', 'ban', 'token'];
    if (user.isGuest) return ['rename', 'ban', 'password'];
    return ['rename', 'ban', 'password', user.isAdmin ? 'revoke' : 'grant'];
  });

  async function load(who: Selection['who']) {
    try {
      const request = typeof who === 'number' ? `GET admin/users/${who}` : 'POST admin/lookup';
      const [found, { name }] = await Promise.all([
        api<UserDetails>(request, typeof who === 'number' ? undefined : who),
        api<GeneratedName>(`GET names?language=${language()}`),
      ]);
      [details, suggestion, failure] = [found, name, undefined];
    } catch (error) {
      failure = error;
    }
  }

  onMount(() => void load(props.who));

  async function perform(field: (name: string) => string) {
    if (!user || !task) return;
    const [id, finished] = [user.id, typeof task === 'string' ? task : ('removeScore' as const)];
    const [method, path] =
      typeof task === 'string' ? REQUESTS[task] : ['DELETE', `scores/${task.game}/${task.trial}`];
    const body = task === 'rename' ? { name: field('name') } : undefined;
    credentials =
      (await act<Credentials | null>(`${method} admin/users/${id}/${path}`, body)) ?? undefined;
    if (id === me.user?.id) await me.refresh();
    if (me.isAdmin) await load(id);
    [task, done] = [undefined, finished];
  }
</script>

{#if user || failure}
  <Dialog title={user ? playerName(user) : t('tab.people')} oncancel={props.onclose}>
    {#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
    {#if user}
      <p class="soft">
        {describeUser(user)}
        {#if !user.isGuest && !user.isBanned}
          · <a class="link" href={profileHref(user.name)}>{t('profile')}</a>
        {/if}
      </p>
      {#if typeof task === 'object'}
        <Form label={t('removeScore')} onsubmit={perform}>
          <p>{t('removeScore.advice', { board: describeBoard(task.game, task.trial).title })}</p>
        </Form>
      {:else if task}
        <Form label={t(task)} onsubmit={perform}>
          <p>{t(`${task}.advice`)}</p>
          {#if user.isGuest && (task === 'rename' || task === 'ban' || task === 'password')}
            <p class="soft small">{t(`${task}.guest`)}</p>
          {/if}
          {#if task === 'rename'}
            <Field
              label={t('newName')}
              name="name"
              autocomplete="off"
              value={suggestion}
              onfocus={(event) => event.currentTarget.select()}
            />
          {/if}
        </Form>
      {:else}
        {#if done}<p class="done" role="status">{t(`${done}.done`)}</p>{/if}
        {#if credentials}
          <dl>
            <dt class="soft">{account('accountName')}</dt>
            <dd><strong><bdi>{credentials.name}</bdi></strong></dd>
          </dl>
          <CopyField
            label={user.isBot ? t('token') : account('newPassword')}
            text={credentials.password}
          />
        {/if}
        {#each tasks as one (one)}
          <button class="button" onclick={() => (task = one)}>{t(one)}</button>
        {/each}
        {#each details?.scores ?? [] as score (`${score.game} ${score.trial}`)}
          {const board = $derived(describeBoard(score.game, score.trial))}
          <Entry title={formatScore(score.value, board.isRace)}>
            {#snippet details()}{board.title}{/snippet}
            <button class="button" onclick={() => (task = score)}>{t('removeScore')}</button>
          </Entry>
        {/each}
      {/if}
      {#if task}
        <button class="button" onclick={() => (task = undefined)}>{shared('ask.cancel')}</button>
      {/if}
    {/if}
  </Dialog>
{/if}

<style>
  .done {
    color: var(--good-text);
    font-weight: 600;
  }

  dl {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
  }
</style>
