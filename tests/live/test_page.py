"""The players' page in a real browser, as a phone and as a laptop."""

import os
import shutil

import tap
from hosting import HostTest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

PHONE, LAPTOP = (360, 740, 2), (1366, 768, 1)
QUIET = "headless disable-gpu disable-quic no-first-run disable-background-networking"
QUIET += " disable-component-update disable-sync no-proxy-server"


class Page:
    def __init__(self, test, link, screen, *flags):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in [*QUIET.split(), *flags, *["no-sandbox"] * (os.geteuid() == 0)]:
            options.add_argument("--" + flag)
        metrics = dict(zip(("width", "height", "pixelRatio"), screen), touch=False)
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": metrics})
        service = Service(shutil.which("chromedriver"))
        self.browser = webdriver.Chrome(service=service, options=options)
        test.addCleanup(self.browser.quit)
        self.browser.get(link)
        self.find("img.pieces")

    def wait(self, probe):
        waiting = WebDriverWait(self.browser, 60, 0.1, [WebDriverException])
        return waiting.until(lambda _: probe())

    def find(self, selector):
        return self.wait(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def shows(self, words):
        self.wait(lambda: words in self.find("body").text)

    def press(self, label):
        def probe():
            path = f'//button[span[starts-with(., "{label}")] or text()="{label}"]'
            self.browser.find_element(By.XPATH, path).click()
            return True

        self.wait(probe)

    def drag_on_map(self, start, shift):
        """In pixels from the middle of the map. It does not let go."""
        hand = ActionChains(self.browser).move_to_element_with_offset(
            self.find("#map"), *start
        )
        hand.click_and_hold().move_by_offset(*shift).move_by_offset(1, 1).perform()
        self.find("img.ghost")

    def let_go(self):
        ActionChains(self.browser).release().perform()

    def complaints(self):
        return [
            e["message"]
            for e in self.browser.get_log("browser")
            if e["source"] != "network"
        ]


class PageTest(HostTest):
    def test_a_fight_between_a_phone_and_a_laptop(self):
        host = self.host(self.new_game("hall-raid"))
        raider = Page(self, host.links["Raiders"], PHONE)
        guard = Page(self, host.links["Aldwick"], LAPTOP)
        raider.press("Armies")
        raider.press("Sea-Wolves")
        raider.press("Farm Levy")
        raider.press("Roll")
        guard.shows("Go On")
        raider.shows("Strike hard")
        self.assertEqual(host.view()["waiting"]["procedure"], "attack-options")
        self.assertEqual(
            raider.browser.execute_script("return document.body.scrollWidth"), 360
        )
        self.assertEqual(raider.complaints() + guard.complaints(), [])

    def test_a_drag_shows_its_ghost_and_moves_the_unit(self):
        alone = (
            "lose second-keel 20;lift hearth-guard;lift farm-levy;lift reeve-s-riders"
        )
        game = self.new_game(
            "hall-raid", f"{alone};lift orm-crookback;place sea-wolves 12 16 90"
        )
        host = self.host(game, "--seats", "Raiders")
        page = Page(self, host.links["Raiders"], PHONE)
        page.press("Armies")
        page.press("Sea-Wolves")
        page.shows("28 of 28")
        page.drag_on_map((10, 22), (40, 0))
        page.let_go()
        page.wait(lambda: host.view()["units"][0]["x"] > 13)

    def test_chat_stays_text_and_a_page_outlives_its_host(self):
        host = self.host(self.new_game("hall-raid"))
        page = Page(self, host.links["Aldwick"], LAPTOP)
        host.kill()
        page.shows("The host cannot be reached")
        host.start()
        words = "<img src=x><b>hold</b>"
        host.gesture("Raiders", "say", text=words, number=1)
        page.press("Chat")
        page.shows(words)
        self.assertEqual(
            page.browser.find_elements(By.CSS_SELECTOR, "#page img, #page b"), []
        )

    def test_the_first_view_is_small(self):
        host = self.host(self.new_game("germantown"))
        page = Page(self, host.links["American"], LAPTOP)
        page.find(".leaflet-tile-loaded")
        page.wait(
            lambda: not page.browser.find_elements(
                By.CSS_SELECTOR, ".leaflet-tile:not(.leaflet-tile-loaded)"
            )
        )
        sizes = page.browser.execute_script(
            "return performance.getEntries().map((each) => each.transferSize || 0)"
        )
        print(f"# the first view takes {sum(sizes)} bytes")
        self.assertLess(sum(sizes), 1_500_000)


if __name__ == "__main__":
    tap.main()
