"""`play`, in a real window."""

import os
import subprocess

from PIL import ImageGrab

from command_line import ProjectTest, scene
from editor_window import PATIENCE_SECONDS, Display, wait_for


class PlayTest(ProjectTest):
    def test_real_keys_and_clicks_reach_the_game_and_it_can_stop_itself(self) -> None:
        self.write("a.behavior.json", {"nodes": [
            {"id": "key", "type": "on_action_pressed", "action": "right", "next": {"then": "step"}},
            {"id": "step", "type": "move", "in": {"dx": 16}},
            {"id": "click", "type": "on_click", "next": {"then": "log"}},
            {"id": "log", "type": "log", "in": {"message": {"from": "click.x"}}, "next": {"then": "stop"}},
            {"id": "stop", "type": "stop_game"}]})
        self.write("main.scene.json", scene(
            {"id": "hero", "type": "sprite", "props": {"width": 8, "height": 8, "color": "#ff0000"}},
            {"id": "logic", "parent": "hero", "asset": "a.behavior.json"}))
        display = Display()
        self.addCleanup(display.close)
        environment = {"PATH": os.environ["PATH"], "DISPLAY": display.name, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        game = self.enterContext(subprocess.Popen([os.environ["PINWHEEL"], "play", self.project], env=environment,
                                                  stdout=subprocess.PIPE, text=True))
        self.addCleanup(game.kill)

        def xdotool(*command: str) -> None:
            subprocess.run(["xdotool", *command], env=environment, check=True, timeout=PATIENCE_SECONDS)

        def red_at(x: int) -> bool:
            return bool(ImageGrab.grab(xdisplay=display.name).getpixel((x, 360)) == (255, 0, 0))

        # The window shows the camera's 64 by 36 at twenty times the size.
        wait_for("the hero", lambda: red_at(640))
        xdotool("search", "--sync", "--onlyvisible", "--name", "game", "windowfocus", "--sync")
        xdotool("key", "d")
        wait_for("the hero to have moved", lambda: red_at(640 + 20 * 16) and not red_at(640))
        xdotool("mousemove", str(640 + 20 * 17), "360", "click", "1")
        self.assertEqual(game.communicate(timeout=PATIENCE_SECONDS)[0], "17\n")
        self.assertEqual(game.returncode, 0)

    def test_a_locked_mouse_turns_the_camera_f2_saves_the_log_and_tab_opens_the_editor(self) -> None:
        self.write("a.lua", """function on_update(self)
            if self.owner.rotation_y < -20 and not self.said then self.said = true print("turned") end end""")
        self.write("main.scene.json", {"space": "3d", "background": "#ff0000", "objects": [
            {"id": "hero", "type": "group"}, {"id": "dark", "type": "environment", "props": {"sky": False}},
            {"id": "eye", "type": "camera", "props": {"follow": "hero", "view": "first_person", "lock_cursor": True}},
            {"id": "logic", "parent": "eye", "asset": "a.lua"}]})
        display = Display()
        self.addCleanup(display.close)
        widgets, log = self.scratch / "widgets.json", self.project / ".pinwheel/log.txt"
        environment = {"PATH": os.environ["PATH"], "DISPLAY": display.name, "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                       "HOME": str(self.scratch), "PINWHEEL_WIDGETS": str(widgets)}
        game = self.enterContext(subprocess.Popen([os.environ["PINWHEEL"], "play", self.project], env=environment,
                                                  stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        self.addCleanup(game.kill)

        def xdotool(*command: str) -> None:
            subprocess.run(["xdotool", *command], env=environment, check=True, timeout=PATIENCE_SECONDS)

        def has_turned() -> bool:
            xdotool("mousemove_relative", "40", "0", "key", "F2")
            return log.exists() and log.read_text() == "turned\n"

        wait_for("the game", lambda: ImageGrab.grab(xdisplay=display.name).getpixel((640, 360)) == (255, 0, 0))
        xdotool("search", "--sync", "--onlyvisible", "--name", "game", "windowfocus", "--sync")
        wait_for("the camera to turn", has_turned)
        xdotool("key", "Tab")
        wait_for("the editor", lambda: widgets.exists() and "Move tool" in widgets.read_text())
