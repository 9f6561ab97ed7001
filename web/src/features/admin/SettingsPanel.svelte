<!-- The site's name and its notice. -->
<script lang="ts">
  import { t as shared } from '../../lib/i18n';
  import Form from '../../lib/net/Form.svelte';
  import { me } from '../../lib/net/me.svelte';
  import Field from '../account/Field.svelte';
  import { changeSettings } from './settings';
  import { t } from './text';

  const id = $props.id();
  const { name, notice } = $derived(me.site);
  let isSaved = $state(false);

  async function save(field: (name: string) => string) {
    await changeSettings({ name: field('name'), notice: field('notice') });
    isSaved = true;
  }
</script>

<section class="card panel" oninput={() => (isSaved = false)}>
  <h2>{t('nameAndNotice')}</h2>
  <Form label={t('save')} onsubmit={save}>
    <Field
      label={t('siteName')}
      name="name"
      value={name}
      placeholder={shared('siteName')}
      maxlength={32}
      required={false}
      autocomplete="off"
    />
    <div>
      <label for={id}>{t('notice')}</label>
      <textarea
        {id}
        class="field"
        name="notice"
        maxlength="500"
        rows="4"
        value={notice}
        placeholder={t('notice.example')}></textarea>
    </div>
  </Form>
  {#if isSaved}<p role="status">{t('saved')}</p>{/if}
</section>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }

  label {
    font-weight: 600;
  }

  textarea {
    height: auto;
    padding-block: var(--space-2);
    border-radius: var(--radius-m);
    color: inherit;
    font-family: inherit;
    resize: vertical;
  }

  p {
    color: var(--good-text);
    font-weight: 600;
    text-align: center;
  }
</style>
