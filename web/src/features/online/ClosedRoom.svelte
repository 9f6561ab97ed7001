<!-- The page of a room that has closed, for someone who played there. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Page from '../shell/Page.svelte';
  import type { RoomEndNotice } from './roomEnd';
  import RoomEndDetails from './RoomEndDetails.svelte';
  import { t } from './scoreboard/text';

  const { notice }: { notice: RoomEndNotice } = $props();
</script>

<Page>
  <section class="card panel">
    <hgroup>
      <h1>{notice.title}</h1>
      <p class="soft small">{t('roomClosed')}</p>
    </hgroup>
    <RoomEndDetails {notice}>
      <a class="button primary" href="./">{shared('goHome')}</a>
    </RoomEndDetails>
  </section>
</Page>

<style>
  section {
    width: min(100%, 34rem);
    margin: 0 auto auto;
    padding-top: var(--space-5);
    text-align: center;
  }
</style>
