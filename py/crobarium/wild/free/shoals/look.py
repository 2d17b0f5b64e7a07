from collections import deque
from dataclasses import fields
import numpy as np
from crobarium.core.plane import unit, stretched
from crobarium.scene.colour import to_hex
from crobarium.scene.marks import DrawList
from crobarium.scene.scene import *
from crobarium.wild.free.look import *
from crobarium.wild.free.shoals.press import *
from crobarium.wild.free.shoals.forms import layout_of
AGE=400
class ShoalLook(FreeLook):
    def __init__(self, simulation, traits):
        super().__init__(simulation); self.shoal=traits; self.log=[]
    def _relight(self):
        plain = {column.name: getattr(self.sheet, column.name) for column in fields(Sheet)}
        plain["colouring"]=Inks(**{c.name:getattr(plain["colouring"],c.name) for c in fields(Inks)})
        self.sheet=FreeSheet(**plain,by_side=False)
    def record(self):
        super().record()
        f=self.traces.figures; sim=self._simulation; h=sim.habitat; c=sim.state.crobes
        heat=np.zeros(len(f)); heat[np.searchsorted(f.id,c.id)]=within(1-(sim.tick-c.fed)/24)*(c.fed>c.born)
        e=h.grid.extent
        p=Poses(f.tick.copy(),stretched(f.path[:,0],complex(1/e.real,1/e.imag))+(.5+.5j),unit(f.path[:,0]-f.path[:,1]+0.4),f.size.copy(),heat,f.family,f.id*37%256)
        k=(f.died<0)&~f.waste
        self.log.append((p.take(k),f.id[k]))
