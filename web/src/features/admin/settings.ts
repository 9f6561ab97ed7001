import type { SettingsChange } from '$generated/types/SettingsChange';
import type { SiteSettings } from '$generated/types/SiteSettings';
import { me } from '../../lib/net/me.svelte';
import { act } from '../../lib/net/polled.svelte';

export async function changeSettings(change: SettingsChange): Promise<void> {
  me.setSite(await act<SiteSettings>('POST admin/settings', change));
}
