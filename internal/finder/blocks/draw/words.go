package draw

import (
	"strings"
	"sync"
)

// The words are everyday ones, and none is a keyword of a common programming language.
var (
	nouns = sync.OnceValue(func() []string {
		return strings.Fields(`
			acorn almond anchor apple apron arch arrow atlas attic autumn badge bakery balcony bamboo banner barley barn basket
			beacon beetle bell bench berry birch biscuit blanket blossom boat bottle branch breeze brick bridge brook bucket button
			cabin cactus camel candle canoe canyon carpet castle cedar cellar cherry chimney cliff clock cloud clover comet compass
			copper coral cottage crane creek crystal daisy dawn delta desert dolphin dome dragon drum dune dusk eagle earth easel
			echo elbow elm ember engine falcon feather fence fern ferry fiddle flame flute forest fossil fountain fox frost galaxy
			garden garlic gate ginger glacier globe granite grape gravel grove guitar hammer harbour harvest hazel hedge helmet heron
			hill honey horizon iceberg igloo ink iris iron island ivory ivy jacket jade jasmine jewel journal jungle juniper kayak
			kernel kettle kitchen kite kiwi knot koala ladder lagoon lake lantern lemon lentil letter lily linen lobster lotus magnet
			mango maple marble market meadow melon mirror moon moss mountain mushroom napkin nectar needle nest nickel north nutmeg
			oak oasis ocean olive onion orbit orchard otter owl oyster paddle palace panda paper parcel peach pebble pencil pepper
			piano pillow pine planet plum pocket pond poppy puzzle quail quarry quartz quay quill quilt quince rabbit radish raft
			rain raven reef ribbon ridge river robin rocket saddle saffron sail salmon satchel shadow shell shore silver sparrow
			spring spruce stone storm summit swan teapot temple thimble thistle thunder ticket tiger timber torch tower trail trumpet
			tulip tunnel umbrella umber unicorn upland urchin urn valley vanilla velvet vessel village vine violin volcano voyage
			wagon walnut walrus water whale wheat whistle willow window winter wolf xenon xylophone yacht yak yard yarn yeast yew
			zebra zenith zephyr zinc zipper zoo`)
	})
	adjectives = sync.OnceValue(func() []string {
		return strings.Fields(`
			amber ancient azure bitter black blue bold brave bright brisk broad brown busy calm clear clever cold cosy crimson
			crisp curly daily dark deep distant dry dusty eager early eastern faint fancy flat fresh frozen gentle giant golden grand
			green grey happy heavy hidden high hollow humble icy idle inner jolly keen kind late lazy light little lively lone
			loud low lucky mellow merry mighty mild misty modern narrow neat nimble noble northern odd old orange outer pale polite
			proud purple quick quiet rapid rare red rich ripe rocky rough round royal rusty salty sandy sharp shiny silent sleepy slow
			small smooth snowy soft solid southern spare steady steep still sturdy sunny sweet swift tall tidy tiny twin upper vast
			vivid warm western white wide wild windy wise wooden yellow young`)
	})
)
