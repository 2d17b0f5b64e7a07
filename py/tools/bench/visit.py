"""A short visit through WebDriver, as a person would make it: the menus, a brain and a picture."""

import base64
import io
from collections.abc import Callable
from typing import Any

from PIL import Image
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from crobarium.world.sections import MORE

PATIENCE = 20
"""Seconds."""
PICTURE_SIZE = 300
_SPY = """
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    HTMLAnchorElement.prototype.click = async function () {
        const reader = Object.assign(new FileReader(), { onload: () => { window.saved = reader.result; } });
        reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
    return crobarium.ready;
"""


def faults_of_a_visit(driver: WebDriver, address: str) -> list[str]:
    """What went wrong in turning every page of the menu, copying the brain and saving a picture."""
    driver.get(f"{address}&picture_size={PICTURE_SIZE}")
    driver.execute_script(_SPY)
    faults = []
    for step in (_turn_the_pages, _copy_the_brain, _save_a_picture):
        try:
            faults += step(driver)
        except WebDriverException as error:
            faults.append(f"{step.__name__}: {type(error).__name__}")
    return [*faults, *driver.execute_script("return errors")]


def _until(driver: WebDriver, condition: Callable[[], Any]) -> Any:
    return WebDriverWait(driver, PATIENCE, poll_frequency=0.1).until(lambda _: condition())


def _press(driver: WebDriver, label: str) -> None:
    def shown() -> WebElement | None:
        buttons = driver.find_elements(By.XPATH, f"//button[@aria-label='{label}' or normalize-space()='{label}']")
        return next((button for button in buttons if button.is_displayed()), None)

    button = _until(driver, shown)
    driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", button)
    button.click()


def _turn_the_pages(driver: WebDriver) -> list[str]:
    _press(driver, "More")
    for page in MORE:
        _press(driver, page)
        _press(driver, "Back to More")
    return []


def _copy_the_brain(driver: WebDriver) -> list[str]:
    _press(driver, "Brains")
    _press(driver, "Copy")
    _until(driver, lambda: "Copied the brain" in driver.execute_script("return message.textContent"))
    box = driver.execute_script("return menu.appendChild(document.createElement('textarea'))")
    box.click()
    box.send_keys(Keys.CONTROL, "v")
    brain = driver.execute_script("return crobarium.brain()")
    return [] if box.get_property("value") == brain else ["what was pasted is not the brain"]


def _save_a_picture(driver: WebDriver) -> list[str]:
    _press(driver, "Share")
    _press(driver, "Save a picture")
    saved = _until(driver, lambda: driver.execute_script("return window.saved"))
    picture = Image.open(io.BytesIO(base64.b64decode(saved.partition(",")[2])))
    is_drawn = picture.width == PICTURE_SIZE and len(picture.getcolors(PICTURE_SIZE**2) or ()) > 1
    return [] if is_drawn else ["the saved picture is blank"]
