<!-- A name that cannot be typed: a generated one with a button for another, or one that an admin chose. -->
<script lang="ts">
  import type { GeneratedName } from '$generated/types/GeneratedName';
  import { onMount } from 'svelte';
  import { language } from '../../i18n/translator';
  import Icon from '../../ui/Icon.svelte';
  import { api } from '../api';
  import { explain } from '../text';
  import { t } from './text';

  interface Props {
    label: string;
    value: string;
    isFixed?: boolean;
  }
  let { label, value = $bindable(), isFixed = false }: Props = $props();
  const id = $props.id();

  let failure: unknown = $state.raw();

  /** The server keeps `keep` if it is a generated name. */
  async function generate(keep = '') {
    try {
      const query = new URLSearchParams({ language: language(), keep });
      const { name } = await api<GeneratedName>(`GET names?${query}`);
      if (name !== value) value = name;
      failure = undefined;
    } catch (error) {
      failure = error;
    }
  }

  onMount(() => void (isFixed || generate(value)));
</script>

<div class="row">
  <div>
    <label class="soft small" for={id}>{label}</label>
    <output {id}><bdi>{value}</bdi></output>
  </div>
  {#if isFixed}
    <span class="soft small">{t('fixedName')}</span>
  {:else}
    <button class="button" type="button" onclick={() => generate()}>
      <Icon name="shuffle" />{t('anotherName')}
    </button>
  {/if}
</div>
{#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}

<style>
  .row {
    flex-wrap: wrap;
  }

  output {
    display: block;
    min-height: 1.45em;
    font-size: 1.1rem;
    font-weight: 600;
  }
</style>
