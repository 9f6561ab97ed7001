<!-- A registered player's bots and their tokens. It is not shown while the server is out of reach. -->
<script lang="ts">
  import type { BotToken } from '$generated/types/BotToken';
  import type { OwnBot } from '$generated/types/OwnBot';
  import type { OwnBots } from '$generated/types/OwnBots';
  import { act, Polled } from '../../../lib/net/polled.svelte';
  import { explain } from '../../../lib/net/text';
  import ConfirmButton from '../../../lib/ui/ConfirmButton.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { gamesOnline, watchOnline } from '../../online/challenges/online';
  import PlayerRow from '../players/PlayerRow.svelte';
  import NewBotDialog from './NewBotDialog.svelte';
  import { t } from './text';
  import TokenDialog from './TokenDialog.svelte';

  const POLL_MS = 60_000;

  const own = new Polled<OwnBots>(() => 'me/bots', { everyMs: POLL_MS, isSilent: true });
  const online = watchOnline();

  let isAdding = $state(false);
  let isBusy = false;
  let token: BotToken | undefined = $state.raw();
  let failure: unknown = $state.raw();

  function describe({ name, hasToken }: OwnBot): string {
    const games = gamesOnline(online.value, name).map(({ title }) => title());
    if (!hasToken) return t('noToken');
    return games.length > 0 ? t('online', { games: games.join(', ') }) : t('offline');
  }

  /** One request runs at a time, so that a token that is shown is the latest. */
  async function change(request: string) {
    if (isBusy) return;
    [isBusy, failure] = [true, undefined];
    try {
      token = (await act<BotToken | null>(request)) ?? undefined;
    } catch (error) {
      failure = error;
    }
    isBusy = false;
  }
</script>

{#if own.value}
  {const { bots, limit } = $derived(own.value)}
  <section class="card panel">
    <h2>{t('title')}</h2>
    <p class="soft small">{t('advice', { limit })}</p>
    {#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
    {#if bots.length > 0}
      <ul>
        {#each bots as bot (bot.id)}
          {const { id, name, hasToken } = $derived(bot)}
          <PlayerRow player={{ name, isBot: true }} note={describe(bot)}>
            <div class="buttons small">
              <ConfirmButton
                label={t('replace')}
                warning={hasToken ? t('replace.warning', { name }) : undefined}
                onclick={() => change(`POST me/bots/${id}/token`)}
              />
              {#if hasToken}
                <ConfirmButton
                  label={t('revoke')}
                  warning={t('revoke.warning', { name })}
                  onclick={() => change(`DELETE me/bots/${id}/token`)}
                />
              {/if}
              <ConfirmButton
                label={t('delete')}
                warning={t('delete.warning', { name })}
                onclick={() => change(`DELETE me/bots/${id}`)}
              />
            </div>
          </PlayerRow>
        {/each}
      </ul>
    {/if}
    {#if bots.length < limit}
      <button class="button" onclick={() => (isAdding = true)}>
        <Icon name="plus" />{t('add')}
      </button>
    {/if}
  </section>
{/if}

{#if token}
  <TokenDialog {...token} onclose={() => (token = undefined)} />
{:else if isAdding}
  <NewBotDialog onmade={(made) => (token = made)} onclose={() => (isAdding = false)} />
{/if}

<style>
  .buttons {
    flex-basis: 100%;
    flex-wrap: wrap;
  }

  .buttons :global(dialog) {
    font-size: var(--text-m);
  }
</style>
