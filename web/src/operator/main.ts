import { FaceScreen } from "../face/screen";
import { Link } from "../link";
import { byId } from "../ui/dom";
import { startPushToTalk } from "../ui/push_to_talk";
import { startRequests } from "../ui/requests";
import { startStatus } from "../ui/status";
import { startStop } from "../ui/stop";
import { startSwitches } from "../ui/switches";
import { startTranslation } from "../ui/translation";
import { startVoice } from "../ui/voice";
import { startAlerts } from "./alerts";
import { startAnimationsRule } from "./animations";
import { startButtons } from "./buttons";
import { startHealth } from "./health";
import { startQuestions } from "./questions";
import { startReloading } from "./reloading";
import { startSaving } from "./saving";
import { startTranscript } from "./transcript";

byId("no-script").remove();
byId("console").hidden = false;
startTranslation();

const link = new Link();
const parts = [startStop, startStatus, startRequests, startSwitches, startVoice, startPushToTalk, startAnimationsRule];
parts.push(startAlerts, startTranscript, startButtons, startHealth, startSaving, startReloading, startQuestions);
for (const start of parts) start(link);
new FaceScreen(byId("face"), link).fill();
link.connect("operator");
