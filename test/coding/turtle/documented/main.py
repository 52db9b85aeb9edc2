import checking
import of_motion
import of_pens
import of_screens

checking.run(of_motion, of_pens, of_screens)
