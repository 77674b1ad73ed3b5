/** The bill as it lies over the table. The last hand's can still be read once the next is dealt. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../language';
import { Choice, Dialog } from '../ui/controls';
import { Bill, billTitle } from './bill';
import { Countdown } from './plate';
import type { Session } from './session';

interface Props {
  session: Session;
  /** A dialog makes all behind it deaf, so what must be answered meanwhile goes inside. */
  banner: ComponentChildren;
  buttons: ComponentChildren;
  onClose(): void;
}

export function BillSheet({ session, banner, buttons, onClose }: Props) {
  const { view, deadline, lastHand } = session;
  const [looksBack, setLooksBack] = useState(false);
  const shown = looksBack ? { ...session, ...lastHand } : session;
  const footer = (
    <>
      {view.phase === 'settled' && deadline && (
        <span class="next-deal muted">
          <Countdown deadline={deadline} /> {t('秒后开始下一局', 's to the next hand')}
        </span>
      )}
      {buttons}
    </>
  );
  return (
    <Dialog title={billTitle(shown)} buttons={footer} onClose={onClose}>
      {banner}
      {lastHand && (
        <Choice
          label={t('哪一局', 'Which hand')}
          value={looksBack}
          choices={[
            [false, t('本局', 'This hand')],
            [true, t('上一局', 'Last hand')],
          ]}
          onChange={setLooksBack}
        />
      )}
      <Bill key={shown.view.handNumber} session={shown} />
    </Dialog>
  );
}
