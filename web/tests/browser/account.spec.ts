import { download } from '../support/download';
import { PASSWORD, register } from '../support/online';
import { expect, test } from '../support/site';

test.use({ expectedErrors: /status of 4/ });

test('an account: register, lose the password, recover, change it, export and delete', async ({
  page,
}) => {
  const fill = async (fields: Record<string, string>) => {
    for (const [label, text] of Object.entries(fields)) {
      await page.getByLabel(label, { exact: true }).fill(text);
    }
    await page.keyboard.press('Enter');
  };
  const keepCode = async () => {
    const code = await page.getByRole('dialog').getByRole('textbox').inputValue();
    await page.getByRole('button', { name: 'I have saved it' }).click();
    return code;
  };
  await register(page, 'Taken');
  await page.goto('account');
  await page.getByRole('button', { name: 'Log out' }).click();
  await page.getByRole('radio', { name: 'Register' }).check();
  await fill({ Name: 'ＴＡＫＥＮ', Password: PASSWORD });
  await expect(page.getByRole('alert')).toHaveText('That name is taken.');
  await fill({ Name: '<i>Aoi', Password: PASSWORD });
  const code = await keepCode();

  await page.getByRole('button', { name: 'Log out' }).click();
  await fill({ Name: '<i>aoi', Password: 'not the one' });
  await expect(page.getByRole('alert')).toContainText('That is not right.');
  await page.getByRole('button', { name: 'Forgot your password?' }).click();
  await fill({ Name: '<i>aoi', 'Recovery code': code, 'New password': 'the second one' });
  expect(await keepCode()).not.toBe(code);

  await page.getByRole('button', { name: 'Change password' }).click();
  await fill({ 'Current password': 'the second one', 'New password': 'the third one' });
  await page.getByText('Your password is changed').waitFor();
  const [, data] = await download(page, 'Export my data');
  expect(JSON.parse(data).user.name).toBe('<i>Aoi');
  await page.getByRole('button', { name: 'Delete my account' }).click();
  await fill({ 'Current password': 'the third one' });
  await page.getByRole('heading', { name: 'Log in' }).waitFor();
  await page.goto('u/%3Ci%3EAoi');
  await page.getByRole('heading', { name: 'No such player' }).waitFor();
});
